"""Entries name seats, so they move when a correction has the hands follow their players."""

from collections.abc import Mapping, Sequence
from typing import Any

from scoring.engine import Entry, parse_entry
from tournament.models import ChangeKind, Hanchan

_ONE_SEAT = {"winner", "from", "to", "liable"}
_SOME_SEATS = {"riichi", "fines", "tenpai", "dead", "nagashi", "offenders"}
_ONE_PER_SEAT = {"scores", "final_scores", "chips"}


def as_seated_now(game: Hanchan, entry: Entry, named_in: int | None) -> Entry:
    """For a phone that last heard who sits where at the game's revision `named_in`."""
    if named_in is None or named_in >= game.revision:
        return entry
    corrections = game.event.changes.filter(
        game=game, kind=ChangeKind.SEATS_CORRECTED, version__gt=named_in
    )
    for winds in corrections.order_by("version").values_list("after__winds", flat=True):
        entry = parse_entry(moved(entry.to_json(), winds))
    return entry


def moved(data: Mapping[str, Any], winds: Sequence[int]) -> dict[str, Any]:
    """An entry, a win or the marks, with whatever named seat n naming `winds[n]`."""
    result = dict(data)
    for name, value in data.items():
        if name in _ONE_SEAT:
            result[name] = winds[value]
        elif name in _SOME_SEATS:
            result[name] = sorted(winds[seat] for seat in value)
        elif name in _ONE_PER_SEAT:
            result[name] = [value[winds.index(wind)] for wind in range(4)]
        elif name == "wins":
            result[name] = [moved(win, winds) for win in value]
    return result
