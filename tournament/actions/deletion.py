"""Deleting an event only hides it, so that it can be brought back whole."""

from datetime import datetime

from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop


def delete_event(event: Event, *, name: str, actor: Actor, now: datetime) -> None:
    """`name` is the event's name, typed out as a sign that this is no slip."""
    with editing(event, actor, now, if_closed=True) as edit:
        if name_key(name) != name_key(event.name):
            message = gettext_noop("To delete the event, type its name: %(name)s")
            raise Refusal("wrong_name", message, name=event.name)
        if not event.deleted_at:
            event.deleted_at = now
            edit.record(ChangeKind.EVENT_DELETED, keeps_standings=True)


def restore_event(event: Event, *, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now, if_closed=True) as edit:
        if event.deleted_at:
            event.deleted_at = None
            edit.record(ChangeKind.EVENT_RESTORED, keeps_standings=True)
