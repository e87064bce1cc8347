"""The hall's tables. They follow the size of the field until staff add or close one."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Max

from tournament.editing import SYSTEM, Actor, Edit, editing
from tournament.models import Attendance, ChangeKind, Event, Hall, Table
from tournament.models.event import MAX_PLAYERS
from tournament.queries.pool import table_numbers
from tournament.refusal import Refusal, gettext_noop

MAX_TABLES = MAX_PLAYERS // 4


def provide_tables(edit: Edit, numbers: Iterable[int] = ()) -> dict[int, Table]:
    """All tables by number, once `numbers` and those that the field needs have been made."""
    event = edit.event
    Table.objects.bulk_create(Table(event=event, number=each) for each in _missing(event, numbers))
    return {table.number: table for table in event.tables.all()}


def follow_field(event: Event, *, now: datetime) -> None:
    """Make the tables ahead of the first seating, so that their cards can be printed."""
    if _missing(event):
        with editing(event, SYSTEM, now) as edit:
            after = {"count": len(provide_tables(edit))}
            edit.record(ChangeKind.TABLES_CHANGED, after=after, keeps_standings=True)


def add_table(event: Event, *, actor: Actor, now: datetime) -> Table:
    with editing(event, actor, now) as edit:
        number = event.tables.aggregate(last=Max("number", default=0))["last"] + 1
        if number > MAX_TABLES:
            message = gettext_noop("An event holds at most %(limit)s tables.")
            raise Refusal("too_many_tables", message, limit=MAX_TABLES)
        table = event.tables.create(number=number)
        _record(edit, {"table": number, "open": True})
    return table


def set_table_open(table: Table, is_open: bool, *, actor: Actor, now: datetime) -> None:
    """A game in play at a table that closes is played to its end."""
    with editing(table.event, actor, now) as edit:
        table.is_open = is_open
        table.save(update_fields=["is_open"])
        _record(edit, {"table": table.number, "open": is_open})


def _record(edit: Edit, after: dict[str, object]) -> None:
    Hall.objects.update_or_create(event=edit.event, defaults={"tables_fixed": True})
    edit.record(ChangeKind.TABLES_CHANGED, after=after, keeps_standings=True)


def _missing(event: Event, numbers: Iterable[int] = ()) -> list[int]:
    field = event.players.entered().exclude(attendance=Attendance.GONE).count()
    wanted = {*numbers, *table_numbers(event, Hall.of(event), field // 4)}
    return sorted(wanted.difference(event.tables.values_list("number", flat=True)))
