"""Games with their hands, as one audience may see them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet

from scoring.engine import Replay
from scoring.models import HandEntry, Result
from scoring.sheet import Line, replay_lines
from tournament.audience import Audience
from tournament.models import Hanchan, Seat


@dataclass(frozen=True)
class GameRecord:
    """Under a freeze `lines` and `results` stop at the freeze, but `game` is the live row."""

    game: Hanchan
    seats: list[Seat]
    lines: list[Line]
    results: list[Result]  # by wind; empty until the game counts

    @cached_property
    def replay(self) -> Replay:
        return replay_lines(self.game, self.lines)


def with_seats(games: QuerySet[Hanchan]) -> QuerySet[Hanchan]:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    return games.select_related("table").prefetch_related(seats)


def game_records(audience: Audience, games: QuerySet[Hanchan]) -> list[GameRecord]:
    """Four queries, however many games."""
    found = list(with_seats(games))
    lines, results = defaultdict(list), defaultdict(list)
    entries = HandEntry.objects.as_of(audience.version).filter(game__in=found)
    for game_id, key, data in entries.values_list("game", "key", "data"):
        lines[game_id].append(Line(key, data))
    for result in Result.objects.as_of(audience.version).filter(game__in=found).order_by("wind"):
        results[result.game_id].append(result)
    return [
        GameRecord(game, list(game.seats.all()), lines[game.pk], results[game.pk]) for game in found
    ]
