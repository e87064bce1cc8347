from typing import Self

from django.http import Http404
from pydantic import Field

from scoring.queries import honours, statistics
from scoring.queries.counted import appearances_of
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.events import Window
from taikai.api.fields import Page, Points, Shape
from taikai.api.shapes import ScoredWin


class Tally(Shape):
    """Rates are from 0 to 1, and null where nothing was counted."""

    games: int
    hands: int
    wins: int
    tsumos: int
    deal_ins: int
    riichis: int
    busts: int
    win_rate: float | None
    deal_in_rate: float | None
    riichi_rate: float | None
    tsumo_rate: float | None
    bust_rate: float | None
    average_win: float | None
    average_loss: float | None


class Holder(Shape):
    player_id: int
    name: str
    game: int | None
    hand: int | None


class Honour(Shape):
    code: str
    figure: float
    holders: list[Holder]


class EventStatistics(Shape):
    games: int
    paper_games: int
    hands: int
    tally: Tally
    yaku: dict[str, int]
    honours: list[Honour]


class WindowResult(Shape):
    window: Window
    games: int
    points: Points


class PlayerStatistics(Shape):
    player_id: int
    name: str
    places: list[int] = Field(description="How many firsts, seconds, thirds and fourths.")
    average_place: float | None
    tally: Tally
    windows: list[WindowResult]

    @classmethod
    def read(cls, row: statistics.PlayerStatistics, **more: object) -> Self:
        return cls.of(row.standing, tally=row.tally, windows=row.windows, **more)


class Rivalry(Shape):
    games: int
    above: int
    below: int
    points: Points
    won_from: int
    dealt_in: int


class PlayerDetails(PlayerStatistics):
    yaku: dict[str, int]
    rivalries: dict[int, Rivalry] = Field(description="By the opponent's id.")


class Yakuman(Holder):
    discarder: str | None
    win: ScoredWin


@endpoint("GET", "statistics/")
def get_statistics(call: Call) -> EventStatistics:
    """The event in figures, with its honours."""
    found = statistics.event_statistics(call.audience)
    return EventStatistics.of(found, yaku=dict(found.yaku), honours=honours.honours(call.audience))


@endpoint("GET", "statistics/players/")
def list_player_statistics(call: Call) -> Page[PlayerStatistics]:
    """Each player's figures, in the order of the standings."""
    rows = statistics.player_statistics(call.audience)
    return call.page(rows, lambda found: map(PlayerStatistics.read, found))


@endpoint("GET", "statistics/players/<int:player_id>/")
def get_player_statistics(call: Call, player_id: int) -> PlayerDetails:
    """One player's figures, yaku and record against each opponent."""
    for row in statistics.player_statistics(call.audience):
        if row.standing.player_id == player_id:
            played = appearances_of(call.audience, player_id)
            yaku, rivalries = dict(statistics.yaku_seen(played)), statistics.rivalries(played)
            return PlayerDetails.read(row, yaku=yaku, rivalries=rivalries)
    raise Http404


@endpoint("GET", "statistics/yakuman/")
def list_yakuman(call: Call) -> Page[Yakuman]:
    """Every yakuman, the latest first."""
    return call.page(
        honours.yakuman_gallery(call.audience),
        lambda rows: (
            Yakuman.of(row, game=row.game.number, hand=row.noted.hand, win=row.noted.win)
            for row in rows
        ),
    )
