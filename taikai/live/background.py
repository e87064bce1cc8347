"""The threads that react to a change: the follower, the chores and the relay."""

import time
from collections.abc import Callable
from typing import Any

from django.conf import settings

from taikai.live.chores import Chore, chore_worker
from taikai.live.workers import Worker
from tournament.editing import event_changed
lazy from taikai.live.relay import Relay  # most installations need not load Redis

# Finds what nothing announces: a command's change, one made while Redis is down, a new window.
POLL_SECONDS = 1.0
STOP_SECONDS = 3.0


class Background:
    def __init__(self, follow: Callable[[], None], chores: dict[str, Chore]) -> None:
        self.follower = Worker("Following changes", follow, every=POLL_SECONDS)
        self._woken_by_saves = [self.follower, *(chore_worker(*each) for each in chores.items())]
        self._all = list(self._woken_by_saves)
        if settings.REDIS_URL:
            # Only the follower: the process that made a change runs the chores for it.
            relay = Relay(settings.REDIS_URL, self.follower.wake)
            self._woken_by_saves.append(relay.publisher)
            self._all += [relay.publisher, relay.listener]

    def start(self) -> None:
        event_changed.connect(self._changed_here)
        for worker in self._all:
            worker.start()

    def stop(self) -> None:
        """Work in hand gets a moment to finish. Chores are safe to cut short."""
        event_changed.disconnect(self._changed_here)
        for worker in self._all:
            worker.stop()
        deadline = time.monotonic() + STOP_SECONDS
        for worker in self._all:
            worker.join(max(0, deadline - time.monotonic()))

    def _changed_here(self, **_: Any) -> None:
        for worker in self._woken_by_saves:
            worker.wake()
