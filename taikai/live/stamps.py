"""A stamp names what an event's pages show: its history, its version and its regulation."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from django.db import connection
from django.utils import timezone

from tournament.models import Event
from tournament.scheduler.windows import Window, next_boundary

STAMP_ATTRIBUTE = re.compile(rb'data-live-stamp="([\w-]+)"')
# Building this with the ORM would be most of a stored answer's cost.
IS_UNCHANGED = f"""
    SELECT 1 FROM {Event._meta.db_table}
    WHERE slug = %s AND epoch = %s AND version = %s AND visibility = %s AND deleted_at IS NULL
"""


@dataclass(frozen=True)
class Basis:
    """What a stamp was made from: enough to tell that it holds, without loading the event."""

    slug: str
    epoch: str
    version: int
    visibility: str
    windows: Sequence[Window]
    boundary: datetime | None

    @classmethod
    def of(cls, event: Event) -> Self:
        windows = event.windows
        boundary = next_boundary(windows, timezone.now())
        return cls(event.slug, event.epoch.hex, event.version, event.visibility, windows, boundary)

    @property
    def stamp(self) -> str:
        until = int(self.boundary.timestamp()) if self.boundary else 0
        return f"{self.epoch}-{self.version}-{until}"

    def holds(self) -> bool:
        with connection.cursor() as cursor:
            cursor.execute(IS_UNCHANGED, [self.slug, self.epoch, self.version, self.visibility])
            is_unchanged = cursor.fetchone() is not None
        return is_unchanged and next_boundary(self.windows, timezone.now()) == self.boundary


def stamp_of(event: Event) -> str:
    return Basis.of(event).stamp


def read_stamps(event_ids: Collection[int]) -> dict[int, str | None]:
    """None for an event that is gone."""
    events = Event.objects.filter(pk__in=event_ids, deleted_at=None)
    read = events.only("slug", "epoch", "version", "visibility", "timetable")
    found = {each.pk: stamp_of(each) for each in read}
    return {event_id: found.get(event_id) for event_id in event_ids}
