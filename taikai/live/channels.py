"""Everyone who holds one ticket. Nothing is queued: a slow viewer just skips to the latest."""

import asyncio
import time

from taikai.live.editions import Edition
from taikai.live.messages import Message, beat
from taikai.live.tickets import Ticket


class Viewer:
    __slots__ = ("arrived_with", "beat_due", "dismissed", "has", "woken")

    def __init__(self, arrived_with: str) -> None:
        self.arrived_with = arrived_with  # the stamp of its page
        self.has: int | None = None  # the number of its edition
        self.beat_due = True
        self.dismissed = False
        self.woken = asyncio.Event()

    def dismiss(self) -> None:
        self.dismissed = True
        self.woken.set()


class Channel:
    def __init__(self, ticket: Ticket) -> None:
        self.ticket = ticket
        self.edition: Edition | None = None
        self.viewers: set[Viewer] = set()
        # These may have a later page than `edition`, so they wait for a fresh look at the event.
        self.newcomers: set[Viewer] = set()
        self.stale_since: float | None = None

    @property
    def size(self) -> int:
        return len(self.viewers) + len(self.newcomers)

    def add(self, viewer: Viewer) -> None:
        if self.edition and self.edition.stamp == viewer.arrived_with:
            self._admit(viewer, self.edition)
            viewer.woken.set()
        else:
            self.newcomers.add(viewer)
            self.mark_stale()

    def remove(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.newcomers.discard(viewer)

    def mark_stale(self) -> None:
        self.stale_since = self.stale_since or time.monotonic()

    def urgency(self, now: float) -> float:
        """The most watched page goes first, but any page's turn comes by waiting."""
        return self.size * (now - (self.stale_since or now))

    def show(self, edition: Edition, newcomers: set[Viewer]) -> list[Viewer]:
        """Returns those who now have something to be sent."""
        changed = self.edition is None or self.edition.number != edition.number
        self.edition = edition
        admitted = newcomers & self.newcomers
        for viewer in admitted:
            self._admit(viewer, edition)
        return list(self.viewers if changed else admitted)

    def dismiss(self) -> None:
        for viewer in self.viewers | self.newcomers:
            viewer.dismiss()

    def take_messages(self, viewer: Viewer) -> list[Message]:
        messages = []
        if (edition := self.edition) and viewer.has != edition.number:
            patch = edition.patch if viewer.has == edition.number - 1 else None
            messages.append(patch or edition.whole)
            viewer.has = edition.number
        if viewer.beat_due:
            messages.append(beat())
            viewer.beat_due = False
        return messages

    def _admit(self, viewer: Viewer, edition: Edition) -> None:
        self.newcomers.discard(viewer)
        self.viewers.add(viewer)
        if viewer.arrived_with == edition.stamp:
            viewer.has = edition.number
