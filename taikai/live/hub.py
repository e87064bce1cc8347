"""Keeps each watched page up to date with one render per change, and wakes its viewers."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http import HTTPStatus

from django.core.handlers.wsgi import WSGIHandler

from taikai.live.channels import Channel, Viewer
from taikai.live.editions import Edition, render_edition
from taikai.live.refusing import TurnedAway
from taikai.live.saves import Saves
from taikai.live.tickets import Ticket
from tournament.refusal import gettext_noop

logger = logging.getLogger(__name__)

MAX_STREAMS = 10_000
MAX_WATCHED_PAGES = 1_000
BEAT_SECONDS = 15.0
VIEWERS_PER_TURN = 250


class Hub:
    """Lives on the event loop. Only `watched_events` may be called from another thread."""

    def __init__(
        self, django: WSGIHandler, saves: Saves, ask_for_stamps: Callable[[], None]
    ) -> None:
        self.max_streams = MAX_STREAMS
        self.streams = 0
        self._django, self._saves, self._ask_for_stamps = django, saves, ask_for_stamps
        self._channels: dict[Ticket, Channel] = {}
        self._has_work = asyncio.Event()
        self._followed = False
        self._renderer = ThreadPoolExecutor(1, "live-render")

    def watched_events(self) -> set[int]:
        return {ticket.event_id for ticket in self._channels.copy()}

    @contextmanager
    def watching(self, ticket: Ticket, viewer: Viewer) -> Iterator[Channel]:
        self._check_room(ticket)
        channel = self._channels.setdefault(ticket, Channel(ticket))
        channel.add(viewer)
        self.streams += 1
        if viewer in channel.newcomers:
            take_a_look = self._has_work.set if ticket.url else self._ask_for_stamps
            take_a_look()
        try:
            yield channel
        finally:
            self.streams -= 1
            channel.remove(viewer)
            if not channel.size:
                del self._channels[ticket]

    def follow(self, stamps: dict[int, str | None]) -> None:
        self._followed = True
        for ticket, channel in self._channels.items():
            if ticket.event_id not in stamps:
                continue
            stamp = stamps[ticket.event_id]
            if stamp is None:
                channel.dismiss()
            elif not ticket.url:
                _nudge(channel, stamp)
            elif channel.edition and channel.edition.stamp != stamp:
                channel.mark_stale()
                self._has_work.set()

    def close(self) -> None:
        self.max_streams = 0
        for channel in self._channels.values():
            channel.dismiss()

    async def run(self) -> None:
        with self._renderer:
            await asyncio.gather(self._keep_rendering(), self._keep_beating())

    def _check_room(self, ticket: Ticket) -> None:
        is_new_page = ticket.url and ticket not in self._channels
        if self.streams >= self.max_streams or (
            is_new_page and len(self._channels) >= MAX_WATCHED_PAGES
        ):
            message = gettext_noop("No more live connections can be opened just now.")
            raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, "too_many_streams", message)

    async def _keep_rendering(self) -> None:
        while True:
            await self._has_work.wait()
            await self._saves.give_way()
            now = time.monotonic()
            pages = (each for each in self._channels.values() if each.ticket.url)
            if stale := [each for each in pages if each.stale_since]:
                await self._refresh(max(stale, key=lambda each: each.urgency(now)))
            else:
                self._has_work.clear()

    async def _refresh(self, channel: Channel) -> None:
        channel.stale_since, newcomers = None, set(channel.newcomers)
        try:
            edition = await asyncio.get_running_loop().run_in_executor(
                self._renderer, render_edition, self._django, channel.ticket, channel.edition
            )
        except Exception:
            logger.exception("A live page could not be rendered")
            edition = None
        if edition:
            await self._wake(channel.show(edition, newcomers))
        else:
            # Each viewer then asks for the page, and learns what it alone may know.
            channel.edition = None
            channel.dismiss()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            # A beat says "you are up to date", which nobody knows while the database is away.
            if not self._followed:
                continue
            self._followed = False
            viewers = [viewer for each in self._channels.values() for viewer in each.viewers]
            for viewer in viewers:
                viewer.beat_due = True
            await self._wake(viewers)

    async def _wake(self, viewers: list[Viewer]) -> None:
        for count, viewer in enumerate(viewers, 1):
            viewer.woken.set()
            if count % VIEWERS_PER_TURN == 0:
                await self._saves.give_way()


def _nudge(channel: Channel, stamp: str) -> None:
    edition = channel.edition or Edition(stamp, 1)
    if edition.stamp != stamp:
        edition = Edition(stamp, edition.number + 1)
    for viewer in channel.show(edition, channel.newcomers):
        viewer.woken.set()
