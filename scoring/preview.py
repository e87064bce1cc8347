"""Showing what an action would do by running the action itself and rolling it back."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from scoring.engine.ranking import Standing
from scoring.queries.records import GameRecord, game_records
from scoring.queries.standings import standings
from tournament.audience import Audience
from tournament.models import Event, Hanchan


@dataclass(frozen=True)
class Preview[Outcome]:
    outcome: Outcome
    moves: list[tuple[Standing, Standing]]  # before and after, for each player affected


def preview[Outcome](event: Event, action: Callable[[], Outcome]) -> Preview[Outcome]:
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
    # Those whose points change come before those who only change place.
    moves.sort(key=lambda move: move[0].points == move[1].points)
    return Preview(outcome, moves)


def preview_game(
    game: Hanchan, action: Callable[[], object]
) -> Preview[tuple[GameRecord, GameRecord]]:
    """The outcome is the game before and after the action."""

    def before_and_after() -> tuple[GameRecord, GameRecord]:
        before = staff_record(game)
        action()
        return before, staff_record(game)

    try:
        return preview(game.event, before_and_after)
    finally:
        game.refresh_from_db()


def staff_record(game: Hanchan) -> GameRecord:
    return game_records(Audience.staff(game.event), Hanchan.objects.filter(pk=game.pk))[0]
