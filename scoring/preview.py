"""Showing what an action would do by running the action itself and rolling it back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db import transaction

from scoring.engine.ranking import Standing
from scoring.queries.standings import standings
from tournament.audience import Audience
from tournament.models import Event

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Preview(Generic[Outcome]):
    outcome: Outcome
    moves: list[tuple[Standing, Standing]]  # before and after, for each player affected


def preview(event: Event, action: Callable[[], Outcome]) -> Preview[Outcome]:
    """Any other model instance that the action touched is stale afterwards."""
    try:
        with transaction.atomic():
            event.refresh_from_db(from_queryset=Event.objects.select_for_update())
            before = {row.player_id: row for row in standings(Audience.staff(event))}
            outcome = action()
            event.refresh_from_db()
            after = standings(Audience.staff(event))
            transaction.set_rollback(True)
    finally:
        event.refresh_from_db()
    moves = [(before[row.player_id], row) for row in after if before.get(row.player_id, row) != row]
    return Preview(outcome, moves)
