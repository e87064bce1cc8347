"""What holding thousands of streams asks of the process."""

import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

# Kept free of streams, for pages, saves and the database.
SPARE_FILES = 512


def make_room_for_streams(wanted: int) -> int:
    """Raise the limit on open files, and return how many streams fit under it."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + SPARE_FILES
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    raised = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(soft - SPARE_FILES, soft // 2)


def on_exit_signal(action: Callable[[], None]) -> None:
    """Act before the server's handlers: ASGI announces shutdown only once streams have ended."""
    if threading.current_thread() is not threading.main_thread():
        return

    def handle(then: Callable[..., object], number: int, frame: FrameType | None) -> None:
        action()
        then(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(handler := signal.getsignal(number)):
            signal.signal(number, partial(handle, handler))
