"""A job that is repeated on a thread of its own."""

import logging
import threading
from collections.abc import Callable

from django.db import close_old_connections, connections

logger = logging.getLogger(__name__)


class Worker(threading.Thread):
    """Runs `job` at the start, `delay` seconds after being woken, and `every` so many seconds."""

    def __init__(
        self, name: str, job: Callable[[], object], *, every: float | None, delay: float = 0
    ) -> None:
        super().__init__(name=name, daemon=True)
        self._job, self._every, self._delay = job, every, delay
        self._woken, self._stopping = threading.Event(), threading.Event()
        self._last_fault = ""

    @property
    def is_stopping(self) -> bool:
        return self._stopping.is_set()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopping.set()
        self._woken.set()

    def run(self) -> None:
        while not self._stopping.wait(self._delay):
            self._woken.clear()
            self._attempt()
            if not self.is_stopping:
                self._woken.wait(self._every)
        connections.close_all()

    def _attempt(self) -> None:
        try:
            close_old_connections()
            self._job()
        except Exception as fault:
            # An outage is logged once, not at every attempt.
            if repr(fault) != self._last_fault:
                logger.exception("%s failed and will be tried again", self.name)
            self._last_fault = repr(fault)
        else:
            if self._last_fault:
                logger.info("%s works again", self.name)
            self._last_fault = ""
