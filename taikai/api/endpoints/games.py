"""Reading games."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from django.http import Http404
from pydantic import Field

from scoring.queries.needs import needs_in
from scoring.queries.records import GameRecord, game_records
from scoring.sheet import terms_of
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.fields import AnEntry, Page, Shape
from taikai.api.shapes import Game, PlayedHand, ScoredWin, WholeGame
from taikai.api.views import Query
from tournament.models import Hanchan
from tournament.rules import Ruleset

Wanted = Annotated[int, Field(ge=0, le=2**31 - 1)]


class GameFilter(Query):
    playing: bool = Field(False, description="Only the tables in play.")
    player: Wanted = Field(0, description="Only the games of the player with this id.")
    round: Wanted = Field(0, description="Only the games of this fixed round.")


class Record(Shape):
    id: str
    rules: Ruleset
    multiplier: int
    special_rules: bool
    hands: list[AnEntry]


class Target(Shape):
    overall: bool = Field(description="A place in the event, rather than in this game.")
    place: int
    ron: dict[int, ScoredWin | None] = Field(description="The smallest win, by discarder's seat.")
    tsumo: ScoredWin | None


class SeatNeeds(Shape):
    place: int
    prize_place: int | None
    targets: list[Target]


class Needs(Shape):
    seats: list[SeatNeeds]


def games_shown(call: Call, games: Iterable[Hanchan]) -> Iterator[Game]:
    found = call.event.games.filter(pk__in=[game.pk for game in games])
    return map(Game.read, game_records(call.audience, found))


def record_of(call: Call, number: int) -> GameRecord:
    for record in game_records(call.audience, call.event.games.filter(number=number)):
        return record
    raise Http404


def game_shown(call: Call, number: int) -> Game:
    return Game.read(record_of(call, number))


@endpoint("GET", "games/")
def list_games(call: Call, query: GameFilter) -> Page[Game]:
    """The games, in the order of their numbers."""
    games = call.event.games.only("event")
    if query.playing:
        games = games.filter(released_at=None)
    if query.player:
        games = games.filter(seats__player=query.player)
    if query.round:
        games = games.filter(round__number=query.round)
    return call.page(games, lambda found: games_shown(call, found))


@endpoint("GET", "games/<int:number>/")
def get_game(call: Call, number: int) -> WholeGame:
    """A game, with the working of every hand and of its settlement."""
    return WholeGame.replayed(record_of(call, number))


@endpoint("GET", "games/<int:number>/hands/<int:hand>/")
def get_hand(call: Call, number: int, hand: int) -> PlayedHand:
    """One hand or ruling, counted from 1, with its working."""
    record = record_of(call, number)
    if not 1 <= hand <= len(record.lines):
        raise Http404
    return PlayedHand.at(hand, record.lines[hand - 1], record.replay.steps[hand - 1])


@endpoint("GET", "games/<int:number>/record/")
def get_record(call: Call, number: int) -> Record:
    """The game as `taikai replay` reads it."""
    record = record_of(call, number)
    hands = [line.data for line in record.lines]
    return Record.of(terms_of(record.game), id=f"{call.event.slug}-{number}", hands=hands)


@endpoint("GET", "games/<int:number>/needs/")
def get_needs(call: Call, number: int) -> Needs:
    """What each seat needs in the last hand. Empty before then, and under a freeze."""
    seats = []
    for seat in needs_in(call.audience, call.game(number)):
        targets = [Target.of(each, **vars(each.need)) for each in seat.targets]
        seats.append(SeatNeeds.of(seat, targets=targets))
    return Needs(seats=seats)
