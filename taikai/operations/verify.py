"""Rebuilding each game from its hands, to compare with what is stored."""

from collections.abc import Iterable, Iterator

from django.db import transaction

from scoring.engine import Replay
from scoring.models import Result
from scoring.sheet import lines_of, replay_lines, results_of, state_of
from tournament.models import Event, Hanchan
from tournament.refusal import Refusal

RESULT_FIELDS = ("player_id", "score", "place", "points", "chips")


def differences(game: Hanchan) -> list[str]:
    if not _differences(game):
        return []
    # A hand may have arrived between two reads, so look again with the event held still.
    with transaction.atomic():
        Event.objects.select_for_update().get(pk=game.event_id)
        return _differences(Hanchan.objects.get(pk=game.pk))


def _differences(game: Hanchan) -> list[str]:
    try:
        return [
            f"{name} is {stored}, but the hands give {rebuilt}"
            for name, stored, rebuilt in _comparisons(game)
            if stored != rebuilt
        ]
    except (Refusal, KeyError, TypeError, ValueError) as error:
        return [f"cannot be rebuilt: {error}"]


def _comparisons(game: Hanchan) -> Iterator[tuple[str, object, object]]:
    lines = lines_of(game)
    played = replay_lines(game, lines)
    yield "the number of entries", game.entry_count, len(lines)
    yield "the number of distinct entries", len(lines), len({line.key for line in lines})
    yield "the last key", game.last_key, lines[-1].key if lines else ""
    yield "the list of misfits", game.misfits, [index + 1 for index in played.misfits]
    stored = state_of(game).to_json()
    for name, value in played.state.to_json().items():
        yield f"the state's {name}", stored[name], value
    if game.status != Hanchan.Status.VOID:
        yield "the status", game.status, _status_of(game, played).value
    yield from _results(game, played)


def _status_of(game: Hanchan, played: Replay) -> Hanchan.Status:
    # With misfits, a table that is still seated plays on.
    ended = played.state.finished and (not played.misfits or game.released_at)
    return Hanchan.Status.FINISHED if ended else Hanchan.Status.RUNNING


def _results(game: Hanchan, played: Replay) -> Iterator[tuple[str, object, object]]:
    stored, seats = list(game.results.current()), list(game.seats.all())
    is_finished = game.status == Hanchan.Status.FINISHED
    if game.provisional and (played.misfits or not is_finished):
        # It counts as it last stood until it is mended, so only its presence can be checked.
        yield "the number of provisional results", len(stored), len(seats)
        return
    counts = is_finished and not game.unconfirmed
    rebuilt = results_of(game, seats, played.state) if counts else []
    yield "the number of results", len(stored), len(rebuilt)
    for old, new in zip(_by_wind(stored), rebuilt, strict=False):
        for field in RESULT_FIELDS:
            yield f"seat {new.wind + 1}'s {field}", getattr(old, field), getattr(new, field)


def _by_wind(results: Iterable[Result]) -> list[Result]:
    return sorted(results, key=lambda result: result.wind)
