"""Started games beside the regulation that they would get now."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

from django.db.models import prefetch_related_objects

from taikai.rulebook.describing import differences_text
from taikai.templatetags.event import moment
from tournament.models import Event, Hanchan
from tournament.regulation import Regulation, games_out_of_step, regulation_in_force
from tournament.scheduler.windows import Window

OutOfStep = tuple[Hanchan, Regulation | None]


def games_touched_by(event: Event, windows: Sequence[Window]) -> list[OutOfStep]:
    """Those that this timetable treats unlike both the present one and their own regulation."""
    proposed = copy(event)
    proposed.timetable = [window.to_json() for window in windows]
    return [
        (game, regulation)
        for game, regulation in games_out_of_step(proposed)
        if regulation != regulation_in_force(event, game.started_at)
    ]


def game_rows(games: Iterable[OutOfStep]) -> list[dict[str, Any]]:
    """What rulebook/parts/games.html shows."""
    games = list(games)
    prefetch_related_objects([game for game, _ in games], "table", "seats__player")
    return [
        {
            "game": game,
            "started": moment(game.started_at),
            "names": [seat.player.name for seat in game.seats.all()],
            "due": due,
            "settings": differences_text(due.rules, Regulation.of(game).rules) if due else [],
        }
        for game, due in games
    ]
