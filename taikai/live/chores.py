"""The background work of a web process. Each chore has a thread, so none delays another."""

from collections.abc import Callable
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from taikai.live.workers import Worker
from taikai.operations import chores as operations
from taikai.outbox import chores as outbox
from taikai.seating import chores as seating

EVERY_SECONDS = 3.0
# Lets the save be answered and shown first, and makes one run of a burst of changes.
DELAY_SECONDS = 0.1

Chore = Callable[[datetime], object]


def standard_chores() -> dict[str, Chore]:
    chores: dict[str, Chore] = {"Seating": seating.run, "Operations": operations.run}
    # With Redis, Celery beat delivers the messages.
    return chores if settings.REDIS_URL else chores | {"Outbox": outbox.run}


def chore_worker(name: str, chore: Chore) -> Worker:
    return Worker(
        f"{name} chores", lambda: chore(timezone.now()), every=EVERY_SECONDS, delay=DELAY_SECONDS
    )
