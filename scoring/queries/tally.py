"""Counting what each seat did in the hands of one game."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import NamedTuple, Self

from scoring.engine import Hand, Replay, ScoredWin, Step
from scoring.engine.entries import Tiles
from tournament.rules import Ruleset


@dataclass(slots=True)
class Tally:
    """Wins and deal-ins are valued before honba, sticks and wareme. A rate of nothing is None."""

    games: int = 0
    hands: int = 0
    wins: int = 0
    tsumos: int = 0
    won: int = 0
    deal_ins: int = 0
    lost: int = 0
    riichis: int = 0
    busts: int = 0

    @classmethod
    def sum(cls, tallies: Iterable[Self]) -> Self:
        listed = list(tallies)
        return cls(*(sum([getattr(each, key.name) for each in listed]) for key in fields(cls)))

    @property
    def win_rate(self) -> float | None:
        return _ratio(self.wins, self.hands)

    @property
    def deal_in_rate(self) -> float | None:
        return _ratio(self.deal_ins, self.hands)

    @property
    def riichi_rate(self) -> float | None:
        return _ratio(self.riichis, self.hands)

    @property
    def tsumo_rate(self) -> float | None:
        return _ratio(self.tsumos, self.wins)

    @property
    def bust_rate(self) -> float | None:
        return _ratio(self.busts, self.games)

    @property
    def average_win(self) -> float | None:
        return _ratio(self.won, self.wins)

    @property
    def average_loss(self) -> float | None:
        return _ratio(self.lost, self.deal_ins)


class NotedWin(NamedTuple):
    hand: int  # the entry's number in its game
    win: ScoredWin
    tiles: Tiles | None


@dataclass(slots=True)
class SeatPlay:
    tally: Tally = field(default_factory=Tally)
    yaku: tuple[str, ...] = ()  # of wins that were entered by tiles
    dealt_to: tuple[int, ...] = ()  # the winner's seat, for each deal-in
    best_win: int = 0
    best_hand: int | None = None  # that entry's number
    yakuman: tuple[NotedWin, ...] = ()
    deficit: int = 0  # the furthest behind the leader
    dealer_run: int = 0  # the most hands in a row after which they stayed dealer


def seat_plays(played: Replay, rules: Ruleset) -> list[SeatPlay]:
    """All zero for a paper game. A hand ended by a chombo is played again, so it is not counted."""
    seats = [SeatPlay() for _ in range(4)]
    run = (0, 0)  # a round, and how often its dealer has stayed
    for number, step in enumerate(played.steps, 1):
        if not isinstance(step, Step) or not isinstance(hand := step.entry, Hand):
            continue
        if hand.outcome == "chombo":
            continue
        before = step.before
        run = (before.round, (run[1] if run[0] == before.round else 0) + step.dealer_stayed)
        seats[before.dealer].dealer_run = max(seats[before.dealer].dealer_run, run[1])
        for wind, seat in enumerate(seats):
            seat.tally.games = 1
            seat.tally.hands += 1
            seat.tally.riichis += wind in hand.riichi
            seat.deficit = max(seat.deficit, max(before.scores) - before.scores[wind])
        _count_wins(seats, number, hand, step.wins)
    for seat, score in zip(seats, played.state.scores, strict=True):
        seat.tally.busts = seat.tally.games * (score < 0 or (score == 0 and rules.bust == "zero"))
    return seats


def _count_wins(seats: list[SeatPlay], number: int, hand: Hand, wins: Iterable[ScoredWin]) -> None:
    tiles = {claim.winner: claim.tiles for claim in hand.wins}
    for win in wins:
        winner = seats[win.winner]
        winner.tally.wins += 1
        winner.tally.tsumos += hand.outcome == "tsumo"
        winner.tally.won += win.value
        winner.yaku += tuple(yaku.code for yaku in win.yaku)
        if win.value > winner.best_win:
            winner.best_win, winner.best_hand = win.value, number
        if win.limit in ("yakuman", "counted_yakuman"):
            winner.yakuman += (NotedWin(number, win, tiles.get(win.winner)),)
        if win.discarder is not None:
            seats[win.discarder].tally.lost += win.value
            seats[win.discarder].dealt_to += (win.winner,)
    # A tile that two players win on is one deal-in.
    if hand.outcome == "ron":
        for discarder in {claim.discarder for claim in hand.wins if claim.discarder is not None}:
            seats[discarder].tally.deal_ins += 1


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
