"""A game's score sheet: its stored entries, and keeping all that derives from them in step."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Self

from scoring.engine import (
    MAX_ENTRIES,
    Entry,
    GameState,
    Replay,
    Step,
    Terms,
    in_last_hand,
    opening,
    parse_entry,
    replay,
    settle,
)
from scoring.models import HandEntry, Result
from tournament.actions.games import release
from tournament.editing import Edit
from tournament.models import ChangeKind, Hanchan, Seat
from tournament.refusal import Refusal, gettext_noop
from tournament.regulation import Regulation


@dataclass(frozen=True)
class Line:
    """An entry with the key that it keeps wherever a correction moves it."""

    key: str
    data: dict[str, Any]

    @classmethod
    def new(cls, entry: Entry) -> Self:
        return cls(secrets.token_hex(12), entry.to_json())

    def without(self, *names: str) -> Self:
        return type(self)(self.key, {k: v for k, v in self.data.items() if k not in names})

    def noted(self, number: int) -> dict[str, Any]:
        """As the audit log keeps it."""
        return {"number": number, "entry": self.data}


def terms_of(game: Hanchan) -> Terms:
    return Regulation.of(game)


def state_of(game: Hanchan) -> GameState:
    return GameState.from_json(game.state) if game.state else opening(terms_of(game))


def lines_of(game: Hanchan) -> list[Line]:
    return [Line(*row) for row in game.entries.current().values_list("key", "data")]


def line_after(lines: Sequence[Line], key: str) -> Line | None:
    """The line that follows the one with `key`, or the first if `key` is empty."""
    previous_keys = ["", *(line.key for line in lines)]
    return dict(zip(previous_keys, lines, strict=False)).get(key)


def replay_lines(game: Hanchan, lines: Iterable[Line]) -> Replay:
    return replay([parse_entry(line.data) for line in lines], terms_of(game))


def check_room(entry_count: int) -> None:
    if entry_count > MAX_ENTRIES:
        message = gettext_noop("A game holds at most %(limit)s entries.")
        raise Refusal("too_many_entries", message, limit=MAX_ENTRIES)


def record_game(edit: Edit, game: Hanchan, kind: ChangeKind, **details: Any) -> None:
    """Record a change to a game as its next revision."""
    game.revision = edit.version
    edit.record(kind, game=game, **details)


def rewrite(edit: Edit, game: Hanchan, lines: Sequence[Line]) -> Replay:
    """Make `lines` the game's entries and replay it. The caller records the change."""
    check_room(len(lines))
    pairs = zip(lines_of(game), lines, strict=False)
    kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    game.entries.filter(number__gt=kept).retire(edit.version)
    HandEntry.objects.bulk_create(
        HandEntry(game=game, number=number, added_in=edit.version, **vars(line))
        for number, line in enumerate(lines[kept:], kept + 1)
    )
    played = replay_lines(game, lines)
    last_key = lines[-1].key if lines else ""
    if last_key != game.last_key:
        game.marks = {}
        if len(lines) > game.entry_count and isinstance(last := played.steps[-1], Step):
            game.awaited &= not last.dealer_stayed
    game.misfits = [index + 1 for index in played.misfits]
    # Undone hands outlive a correction of earlier ones, for as long as they can still follow.
    if last_key != game.last_key or (played.state.finished and not game.misfits):
        game.undone = []
    game.entry_count, game.last_key = len(lines), last_key
    # With misfits, an early end is more likely a slip than the truth: the table keeps its seats.
    take_state(edit, game, played.state, may_end=not game.misfits)
    return played


def rewrite_each(edit: Edit, game: Hanchan, change: Callable[[Line], Line]) -> None:
    """Change every entry in the same way, the undone ones too."""
    game.undone = [vars(change(Line(**line))) for line in game.undone]
    rewrite(edit, game, [change(line) for line in lines_of(game)])


def take_state(edit: Edit, game: Hanchan, state: GameState, *, may_end: bool = True) -> None:
    """Bring the game's status, its table and its results in line with `state`."""
    # A table that keeps its scores on paper has its last hand flagged by staff.
    on_paper = not game.state and not game.entry_count
    game.state = state.to_json() if game.entry_count else None
    game.revision = edit.version
    if game.status == Hanchan.Status.VOID:
        return
    had_result = game.provisional or (
        game.status == Hanchan.Status.FINISHED and not game.unconfirmed
    )
    ended = state.finished and (may_end or game.released_at is not None)
    game.status = Hanchan.Status.FINISHED if ended else Hanchan.Status.RUNNING
    if not on_paper:
        game.in_last_hand = not game.released_at and in_last_hand(state, terms_of(game))
    game.awaited &= game.in_last_hand
    if ended:
        release(edit, game)
    counts = ended and not game.unconfirmed
    if counts and not (game.misfits and had_result):
        write_results(edit, game, state)
    game.provisional = (counts or had_result) and (not ended or bool(game.misfits))


def write_results(edit: Edit, game: Hanchan, state: GameState) -> None:
    carry_results(edit, game, results_of(game, game.seats.all(), state))


def carry_results(edit: Edit, game: Hanchan, results: Sequence[Result]) -> None:
    """Make copies of these rows the game's results from now on."""
    game.results.retire(edit.version)
    for result in results:
        result.pk, result.added_in, result.retired_in = None, edit.version, None
    Result.objects.bulk_create(results)


def results_of(game: Hanchan, seats: Iterable[Seat], state: GameState) -> list[Result]:
    """Unsaved rows for the game, were it to end on `state`."""
    settlement = settle(state, terms_of(game))
    return [
        Result(
            event_id=game.event_id,
            game=game,
            player_id=seat.player_id,
            wind=seat.wind,
            score=share.score,
            place=share.place,
            points=seat.points_for(share.points),
            chips=share.chips,
        )
        for seat, share in zip(seats, settlement.seats, strict=True)
    ]
