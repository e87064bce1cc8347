"""The background work of a web process. Each chore has a thread, so none delays another."""

from collections.abc import Callable
from datetime import datetime
from importlib import import_module
from importlib.util import find_spec

from django.conf import settings
from django.utils import timezone

from taikai.live.workers import Worker

EVERY_SECONDS = 3.0
# Lets the save be answered and shown first, and makes one run of a burst of changes.
DELAY_SECONDS = 0.1

Chore = Callable[[datetime], object]


def standard_chores() -> dict[str, Chore]:
    areas = ["seating", "operations"]
    if not settings.REDIS_URL:  # with Redis, Celery beat delivers the messages
        areas.append("outbox")
    areas = [area for area in areas if find_spec(f"taikai.{area}.chores")]  # TODO: drop this line
    return {area: import_module(f"taikai.{area}.chores").run for area in areas}


def chore_worker(name: str, chore: Chore) -> Worker:
    return Worker(
        f"{name} chores", lambda: chore(timezone.now()), every=EVERY_SECONDS, delay=DELAY_SECONDS
    )
