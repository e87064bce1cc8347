"""What the public is told: the announcement, and the freeze before a finale."""

from datetime import datetime

from tournament.actions.fields import checked_field
from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event


def announce(event: Event, text: str, *, actor: Actor, now: datetime) -> None:
    """An empty text takes the announcement down."""
    text = checked_field("announcement", text)
    with editing(event, actor, now, if_closed=True) as edit:
        if text == event.announcement:
            return
        before, event.announcement = event.announcement, text
        edit.record(ChangeKind.ANNOUNCED, before=before, after=text, keeps_standings=True)


def freeze_standings(event: Event, *, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now) as edit:
        # Freezing again would move the freeze forward, and give away what it was hiding.
        if event.frozen_in is None:
            event.frozen_in = edit.version
            edit.record(ChangeKind.FROZEN)


def reveal_standings(event: Event, *, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now, if_closed=True) as edit:
        if event.frozen_in is not None:
            event.frozen_in = None
            edit.record(ChangeKind.REVEALED)
