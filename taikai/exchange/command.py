"""What the import and export commands share."""

import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from taikai.operations.command import OperatorCommand, require_current_database
from tournament.editing import Actor
from tournament.models import Event
from tournament.refusal import Refusal

OPERATOR = Actor("command line")


class ExchangeCommand(OperatorCommand):
    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (Refusal, OSError) as error:
            raise CommandError(error) from error


def event_at(slug: str) -> Event:
    require_current_database()
    events = Event.objects.filter(deleted_at=None)
    if event := events.filter(slug=slug).first():
        return event
    known = ", ".join(events.order_by("-pk").values_list("slug", flat=True)[:20]) or "none"
    raise CommandError(f"There is no event at {slug}. The latest events: {known}.")


def read_up_to(file: str, limit: int) -> bytes:
    """One byte more than the limit, which is enough to refuse a file of any size."""
    if file == "-":
        return sys.stdin.buffer.read(limit + 1)
    with Path(file).open("rb") as source:
        return source.read(limit + 1)
