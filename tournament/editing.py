"""How every action changes an event: under its row's lock, leaving a `Change` behind."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import Signal

from tournament.models import Change, ChangeKind, Event, Hanchan
from tournament.models.change import MAX_REASON_LENGTH
from tournament.refusal import Conflict, Refusal, gettext_noop

# Sent after the commit, only to wake whoever follows the Change rows. Losing it loses nothing.
event_changed = Signal()


@dataclass(frozen=True)
class Actor:
    name: str
    is_table_link: bool = False


SYSTEM = Actor("")


@dataclass(frozen=True)
class Edit:
    event: Event
    actor: Actor
    now: datetime

    @property
    def version(self) -> int:
        """The version that the next recorded change will have."""
        return self.event.version + 1

    def record(
        self,
        kind: ChangeKind,
        *,
        game: Hanchan | None = None,
        reason: str = "",
        before: Any = None,
        after: Any = None,
        keeps_standings: bool = False,
    ) -> None:
        """Save the event, and the game if one is named, as a new version."""
        event = self.event
        event.version = self.version
        if not keeps_standings:
            event.standings_version = event.version
        event.save()
        if game:
            game.save()
        Change.objects.create(
            event=event,
            version=event.version,
            kind=kind,
            at=self.now,
            actor=self.actor.name,
            game=game,
            reason=checked_reason(reason),
            before=before,
            after=after,
        )
        transaction.on_commit(partial(event_changed.send_robust, Event, event_id=event.pk))


@contextmanager
def editing(
    event: Event, actor: Actor, now: datetime, *, if_closed: bool = False
) -> Iterator[Edit]:
    """Open a transaction, lock the event's row and bring `event` up to date."""
    with transaction.atomic():
        event.refresh_from_db(from_queryset=Event.objects.select_for_update())
        if not if_closed:
            refuse_if_closed(event)
        yield Edit(event, actor, now)


@contextmanager
def editing_game(
    game: Hanchan,
    actor: Actor,
    now: datetime,
    *,
    revision: int | None = None,
    if_closed: bool = False,
) -> Iterator[Edit]:
    """As `editing`, with `game` up to date too. `revision` is the one that the actor saw."""
    with editing(game.event, actor, now, if_closed=if_closed) as edit:
        game.refresh_from_db()
        game.event = edit.event
        if revision is not None and revision != game.revision:
            message = gettext_noop("Someone else has changed this game. Check it and try again.")
            raise Conflict("stale_revision", message)
        yield edit


def refuse_if_closed(event: Event) -> None:
    if event.closed_at or event.deleted_at:
        message = gettext_noop("The event is closed. An organiser can reopen it.")
        raise Conflict("event_closed", message)


def checked_reason(reason: str, *, required: bool = False) -> str:
    reason = reason.strip()
    if required and not reason:
        raise Refusal("reason_required", gettext_noop("Give a reason."))
    if len(reason) > MAX_REASON_LENGTH:
        message = gettext_noop("A reason has at most %(limit)s characters.")
        raise Refusal("reason_too_long", message, limit=MAX_REASON_LENGTH)
    return reason
