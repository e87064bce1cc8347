"""A game and its working, as several endpoints answer them."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field

from scoring.engine import Misfit, Step, settle
from scoring.engine.entries import Bonus
from scoring.queries.records import GameRecord
from scoring.sheet import Line, state_of, terms_of
from taikai.api.fields import AnEntry, Points, Shape
from taikai.refusals import explain
from tournament.queries.clock import deadline_of


class GameState(Shape):
    scores: list[int]
    round: int = Field(description="0 is East 1 and 7 is South 4.")
    honba: int
    sticks: int
    dealer: int
    chips: list[int]
    finished: bool
    may_stop: bool = Field(description="The last dealer may still stop on the hand just played.")


class Payment(Shape):
    payer: int | None = Field(description="A seat, or null for the table.")
    payee: int | None
    amount: int
    cause: str


class Yaku(Shape):
    code: str
    han: int
    yakuman: int


class Fu(Shape):
    code: str
    fu: int


class ScoredWin(Shape):
    winner: int
    discarder: int | None
    liable: int | None
    han: int | None
    fu: int | None
    yakuman: int
    limit: str | None
    yaku: list[Yaku]
    fu_parts: list[Fu]
    bonus: Bonus
    value: int = Field(description="Before honba, sticks and wareme.")
    called: list[int] = Field(description="As it is called out: [3900] or [1000, 2000].")
    chips: int


class Working(Shape):
    before: GameState
    after: GameState
    deltas: list[int]
    dealer_stayed: bool
    special_rule: str | None
    wareme: int | None
    wins: list[ScoredWin]
    payments: list[Payment]
    chip_payments: list[Payment]


class PlayedHand(Shape):
    number: int
    key: str
    entry: AnEntry
    working: Working | None
    misfit: str | None = Field(description="Why it no longer fits, after a correction before it.")

    @classmethod
    def at(cls, number: int, line: Line, step: Step | Misfit) -> Self:
        working = Working.of(step) if isinstance(step, Step) else None
        misfit = explain(step.refusal) if isinstance(step, Misfit) else None
        return cls(number=number, key=line.key, entry=line.data, working=working, misfit=misfit)


class Result(Shape):
    place: int
    score: int
    points: Points
    chips: int


class Seated(Shape):
    player_id: int
    player: str
    substitute: str
    result: Result | None = Field(description="Once the game counts.")


class SeatSettlement(Result):
    sticks: int
    rounded: int
    base: Points
    uma: Points
    oka: Points
    balance: Points
    bust_bonus: Points
    before_multiplier: Points
    penalty: Points


class Game(Shape):
    number: int
    condition: Literal["running", "hidden", "unconfirmed", "provisional", "finished", "void"]
    table: int | None
    round: int | None = Field(description="The fixed round that it belongs to.")
    started_at: datetime
    deadline: datetime | None
    multiplier: int
    special_rules: bool
    seats: list[Seated]
    state: GameState | None = Field(description="Null while hidden by a freeze, and when void.")
    marks: dict[str, Any]
    entry_count: int
    last_key: str = Field(description="The next hand's `after`.")
    revision: int | None = Field(description="For corrections. Null under a freeze.")
    disputed: bool

    @classmethod
    def read(cls, record: GameRecord, **more: object) -> Self:
        game, results = record.game, {result.wind: result for result in record.results}
        seats = [
            Seated.of(seat, player=seat.player.name, result=results.get(seat.wind))
            for seat in record.seats
        ]
        is_shown = record.condition not in ("hidden", "void")
        return cls.of(
            game,
            condition=record.condition,
            table=game.table and game.table.number,
            round=game.round and game.round.number,
            deadline=deadline_of(game),
            seats=seats,
            state=state_of(game) if is_shown else None,
            marks=game.marks if is_shown else {},
            disputed=is_shown and bool(game.dispute),
            revision=None if record.frozen else game.revision,
            **more,
        )


class WholeGame(Game):
    hands: list[PlayedHand]
    settlement: list[SeatSettlement] | None = Field(description="By seat, once it has ended.")

    @classmethod
    def replayed(cls, record: GameRecord) -> Self:
        pairs = enumerate(zip(record.lines, record.replay.steps, strict=True), 1)
        is_settled = record.condition in ("finished", "unconfirmed")
        seats = settle(record.replay.state, terms_of(record.game)).seats if is_settled else None
        hands = [PlayedHand.at(number, *pair) for number, pair in pairs]
        return cls.read(record, hands=hands, settlement=seats)
