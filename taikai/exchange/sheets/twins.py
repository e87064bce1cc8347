"""Telling the games that an event already has, so that importing twice adds nothing."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from tournament.models import Event
from tournament.models.player import name_key


def import_key(names: Iterable[str], scores: Iterable[int], day: date | None) -> str:
    played = repr(sorted(zip(map(name_key, names), scores, strict=True)))
    return f"{hashlib.sha256(played.encode()).hexdigest()[:40]}:{day or ''}"


def already_present(event: Event, keys: Sequence[str]) -> set[int]:
    """The positions in `keys`. Each game stands for one row, so a true repeat still counts."""
    by_key, by_play = defaultdict(list), defaultdict(list)
    for game_id, key in _keys_of_games(event):
        by_key[key].append(game_id)
        by_play[key.partition(":")[0]].append(game_id)
    matched: dict[int, int] = {}
    used: set[int] = set()

    def match(position: int, games: list[int]) -> None:
        while games and position not in matched:
            if (game_id := games.pop()) not in used:
                matched[position] = game_id
                used.add(game_id)

    for position, key in enumerate(keys):
        match(position, by_key[key])
    # Where either side has no date, the players and scores are all that there is to go by.
    for position, key in enumerate(keys):
        play, _, day = key.partition(":")
        match(position, by_key[f"{play}:"] if day else by_play[play])
    return set(matched)


def _keys_of_games(event: Event) -> list[tuple[int, str]]:
    """As they were imported, which outlives a correction or a voiding, and as they stand."""
    keys = list(event.games.exclude(import_key="").values_list("pk", "import_key"))
    seats: dict[tuple[int, date], dict[str, int]] = defaultdict(dict)
    results = event.results.current()
    for game_id, start, name, score in results.values_list(
        "game", "game__started_at", "player__name", "score"
    ):
        seats[game_id, start.astimezone(event.zone).date()][name] = score
    return keys + [
        (game_id, import_key(scores, scores.values(), day))
        for (game_id, day), scores in seats.items()
    ]
