"""Proposals that fall due with nobody pressing anything: a game ended, or a wait lapsed."""

import logging
from datetime import datetime
from uuid import UUID

from tournament.actions.proposals import propose_if_due
from tournament.actions.tables import follow_field
from tournament.models import Event
from tournament.queries.waits import lapse_of

logger = logging.getLogger(__name__)

# Per event, the version last looked at and when the clock alone next matters. Only a shortcut.
_seen: dict[UUID, tuple[int, datetime | None]] = {}


def run(now: datetime) -> None:
    """One query when nothing has happened."""
    events = Event.objects.filter(closed_at=None, deleted_at=None)
    for pk, epoch, version in events.values_list("pk", "epoch", "version"):
        seen, due_at = _seen.get(epoch, (None, None))
        if seen == version and (due_at is None or now < due_at):
            continue
        try:
            event = Event.objects.get(pk=pk)
            propose_if_due(event, now=now)
            follow_field(event, now=now)
        except Exception:  # one event's trouble must not stall the others
            logger.exception("Could not propose a seating for event %s", pk)
        else:
            _seen[epoch] = version, _next_due(event, now)


def _next_due(event: Event, now: datetime) -> datetime | None:
    moments = [window.ends_at for window in event.windows[-1:] if window.ends_at > now]
    if event.wait_began_at:
        moments.append(lapse_of(event, event.wait_began_at))
    return min(moments, default=None)
