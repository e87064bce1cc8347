"""Games with their hands, as one audience may see them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, Q, QuerySet

from scoring.engine import Replay
from scoring.models import HandEntry, Result
from scoring.queries.frozen import wind_back
from scoring.sheet import Line, replay_lines
from tournament.audience import Audience
from tournament.models import Hanchan, Seat


@dataclass(frozen=True)
class GameRecord:
    """Under a freeze all of it is as it stood at the freeze, so `game` must not be saved."""

    game: Hanchan
    seats: list[Seat]
    lines: list[Line]
    results: list[Result]  # by wind; empty until the game counts
    frozen: bool = False

    @cached_property
    def replay(self) -> Replay:
        return replay_lines(self.game, self.lines)

    @property
    def names(self) -> list[str]:
        return [seat.player.name for seat in self.seats]

    @property
    def condition(self) -> str:
        """One of running, hidden (by a freeze), unconfirmed, provisional, finished and void."""
        game = self.game
        if game.provisional:
            return "provisional"
        if game.status == Hanchan.Status.FINISHED and game.unconfirmed:
            return "unconfirmed"
        return "hidden" if self.frozen and game.status == Hanchan.Status.RUNNING else game.status


def with_seats(games: QuerySet[Hanchan]) -> QuerySet[Hanchan]:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    return games.select_related("table", "round").prefetch_related(seats)


def game_records(audience: Audience, games: QuerySet[Hanchan]) -> list[GameRecord]:
    """Four queries, however many games, and up to two more under a freeze."""
    found = list(with_seats(games))
    lines, results = defaultdict(list), defaultdict(list)
    entries = HandEntry.objects.as_of(audience.version).filter(game__in=found)
    for game_id, key, data in entries.values_list("game", "key", "data"):
        lines[game_id].append(Line(key, data))
    for result in Result.objects.as_of(audience.version).filter(game__in=found).order_by("wind"):
        results[result.game_id].append(result)
    records = [
        GameRecord(
            game, list(game.seats.all()), lines[game.pk], results[game.pk], audience.is_frozen
        )
        for game in found
    ]
    if changed := [record for record in records if not audience.sees_live(record.game)]:
        wind_back(audience, changed)
    return records


def games_in_doubt(audience: Audience, limit: int) -> list[GameRecord]:
    """Those that may yet change the standings, although play is over or a result counts."""
    if audience.is_frozen:
        return []
    waiting = Q(unconfirmed=True, status=Hanchan.Status.FINISHED)
    games = audience.event.games.filter(waiting | Q(provisional=True) | ~Q(dispute=""))
    return game_records(audience, games.exclude(status=Hanchan.Status.VOID)[:limit])
