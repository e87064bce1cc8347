from datetime import datetime
from typing import TypedDict

from pydantic import Field

from scoring.engine import points_number
from scoring.engine.ranking import Standing
from scoring.queries.ledger import ledger_of
from scoring.queries.projection import projected_standings
from scoring.queries.standings import standings
from scoring.queries.teams import team_standings
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.fields import Page, Points, Shape
from taikai.api.views import Query


class StandingRow(TypedDict):
    """`place` is null with too few games. `measure` is what the event ranks by."""

    place: int | None
    player: str
    player_id: int
    team_id: int | None
    games: int
    points: float
    measure: float
    prize: int
    places: tuple[int, ...]
    chips: int
    stage: int


class Standings(TypedDict):
    standings: list[StandingRow]
    frozen: bool
    final: bool


class Projection(Query):
    projected: bool = Field(False, description="As if the games in play ended as they stand.")


class Team(Shape):
    place: int | None
    team_id: int
    name: str
    points: Points
    games: int
    members: list[int]


class Posting(Shape):
    at: datetime
    stage: int
    game: int | None
    reason: str
    carry: str
    points: Points
    total: Points


def row_of(standing: Standing) -> StandingRow:
    """A plain dictionary, since a large event has hundreds after every game."""
    return {
        "place": standing.place,
        "player": standing.name,
        "player_id": standing.player_id,
        "team_id": standing.team_id,
        "games": standing.games,
        "points": points_number(standing.points),
        "measure": points_number(standing.measure),
        "prize": standing.prize,
        "places": standing.places,
        "chips": standing.chips,
        "stage": standing.stage,
    }


@endpoint("GET", "standings/")
def get_standings(call: Call, query: Projection) -> Standings:
    """The whole standings, best first."""
    audience = call.audience
    rows = projected_standings(audience) if query.projected else standings(audience)
    return {
        "standings": [row_of(row) for row in rows],
        "frozen": audience.is_frozen,
        "final": bool(call.event.closed_at) and not audience.is_frozen,
    }


@endpoint("GET", "teams/")
def list_teams(call: Call) -> Page[Team]:
    """The teams, best first."""
    return call.page(
        team_standings(call.audience),
        lambda teams: (Team.of(t, members=[row.player_id for row in t.members]) for t in teams),
    )


@endpoint("GET", "players/<int:player_id>/ledger/")
def get_ledger(call: Call, player_id: int) -> Page[Posting]:
    """How a player's total came about: games, penalties, bonuses and cuts."""
    return call.page(
        ledger_of(call.audience, call.player(player_id).pk),
        lambda rows: (
            Posting.of(row, game=row.appearance and row.appearance.game.number) for row in rows
        ),
    )
