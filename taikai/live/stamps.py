"""A stamp names what an event's pages show: its history, its version and its regulation."""

import re
from collections.abc import Collection

from django.utils import timezone

from tournament.models import Event
from tournament.scheduler.windows import next_boundary

STAMP_ATTRIBUTE = re.compile(rb'data-live-stamp="([\w-]+)"')


def stamp_of(event: Event) -> str:
    boundary = next_boundary(event.windows, timezone.now())
    return f"{event.epoch.hex}-{event.version}-{int(boundary.timestamp()) if boundary else 0}"


def read_stamps(event_ids: Collection[int]) -> dict[int, str | None]:
    """None for an event that is gone."""
    events = Event.objects.filter(pk__in=event_ids, deleted_at=None)
    found = {each.pk: stamp_of(each) for each in events.only("epoch", "version", "timetable")}
    return {event_id: found.get(event_id) for event_id in event_ids}
