"""Many finished games at once, from a sheet of past results."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from scoring.actions.access import refuse_table_link
from scoring.actions.start_time import check_not_in_future
from scoring.engine import Entry, GameState, Terms, opening, play
from scoring.models import HandEntry, Result
from scoring.sheet import Line, results_of
from tournament.actions.games import check_fours, next_game_number
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Event, Hanchan, Seat
from tournament.regulation import Regulation, regulation_for_start

BATCH = 500


@dataclass(frozen=True)
class PastGame:
    player_ids: Sequence[int]  # East first
    finish: Entry
    started_at: datetime
    import_key: str


def played_out(finish: Entry, regulation: Regulation) -> tuple[GameState, Terms]:
    return play(opening(regulation), finish, regulation).after, regulation


def import_results(
    event: Event, past: Sequence[PastGame], *, actor: Actor, now: datetime
) -> list[Hanchan]:
    """All or none, numbered in the order given, as one change."""
    refuse_table_link(actor)
    with editing(event, actor, now) as edit:
        check_fours(event, [each.player_ids for each in past])
        games, seats, entries, results = [], [], [], []
        for number, each in enumerate(past, next_game_number(event)):
            line = Line.new(each.finish)
            game, state = _finished_game(edit, each, number, line)
            four = [
                Seat(game=game, wind=wind, player_id=player_id, released=True)
                for wind, player_id in enumerate(each.player_ids)
            ]
            games.append(game)
            seats += four
            entries.append(HandEntry(game=game, number=1, added_in=edit.version, **vars(line)))
            results += results_of(game, four, state)
        for result in results:
            result.added_in = edit.version
        Hanchan.objects.bulk_create(games, BATCH)
        Seat.objects.bulk_create(seats, BATCH)
        HandEntry.objects.bulk_create(entries, BATCH)
        Result.objects.bulk_create(results, BATCH)
        edit.record(ChangeKind.RESULTS_IMPORTED, after={"count": len(games)})
    return games


def _finished_game(
    edit: Edit, past: PastGame, number: int, line: Line
) -> tuple[Hanchan, GameState]:
    check_not_in_future(past.started_at, edit.now)
    regulation = regulation_for_start(edit.event, past.started_at)
    state, _ = played_out(past.finish, regulation)
    game = Hanchan(
        event=edit.event,
        number=number,
        stage=edit.event.stage,
        started_at=past.started_at,
        started_in=edit.version,
        released_at=past.started_at,
        released_in=edit.version,
        revision=edit.version,
        status=Hanchan.Status.FINISHED,
        state=state.to_json(),
        entry_count=1,
        last_key=line.key,
        import_key=past.import_key,
        **regulation.to_json(),
    )
    return game, state
