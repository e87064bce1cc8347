"""Table cards are printed before the first seating, which is what otherwise makes the tables."""

from datetime import datetime

from tournament.actions.tables import provide_tables
from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event, Table


def lay_out_tables(event: Event, *, actor: Actor, now: datetime) -> list[Table]:
    """The event's tables, with any that its field is going to need."""
    with editing(event, actor, now, if_closed=True) as edit:
        before = event.tables.count()
        if not event.closed_at and (count := len(provide_tables(edit))) > before:
            edit.record(ChangeKind.TABLES_CHANGED, after={"tables": count}, keeps_standings=True)
    return list(event.tables.all())
