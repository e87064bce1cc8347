from datetime import datetime
from typing import Any

from django.db.models import Q
from pydantic import Field

from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.games import Wanted
from taikai.api.fields import Page, Shape
from taikai.api.views import Query
from tournament.models import ChangeKind, Hanchan


class Change(Shape):
    version: int
    kind: ChangeKind
    at: datetime
    actor: str = Field(description="Empty for Taikai itself.")
    game: int | None
    reason: str
    before: Any
    after: Any


class LogFilter(Query):
    since: Wanted = Field(0, description="Only versions after this one.")
    game: Wanted = Field(0, description="Only the changes to the game with this number.")


class Attention(Shape):
    game: int
    table: int | None
    referee_called_at: datetime | None
    dispute: str
    awaits_confirmation: bool
    misfits: list[int] = Field(description="The entries that no longer fit.")


@endpoint("GET", "log/", Level.STAFF)
def list_changes(call: Call, query: LogFilter) -> Page[Change]:
    """The audit log, the oldest first."""
    changes = call.event.changes.filter(version__gt=query.since).select_related("game")
    return call.page(
        changes.filter(game__number=query.game) if query.game else changes,
        lambda rows: (Change.of(row, game=row.game and row.game.number) for row in rows),
    )


@endpoint("GET", "attention/", Level.STAFF)
def list_attention(call: Call) -> Page[Attention]:
    """The games that wait for staff: a referee, a confirmation, a dispute or a misfit."""
    unconfirmed = Q(unconfirmed=True, status=Hanchan.Status.FINISHED)
    waiting = unconfirmed | ~Q(referee_called_at=None) | ~Q(dispute="") | ~Q(misfits=[])
    games = call.event.games.filter(waiting).exclude(status=Hanchan.Status.VOID)
    return call.page(games.select_related("table"), lambda rows: map(_attention, rows))


def _attention(game: Hanchan) -> Attention:
    return Attention.of(
        game,
        game=game.number,
        table=game.table and game.table.number,
        awaits_confirmation=game.unconfirmed and game.status == Hanchan.Status.FINISHED,
    )
