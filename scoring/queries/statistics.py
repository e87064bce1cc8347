"""Rates and totals over the games that count. Paper games have no hands, so rates omit them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.engine.entries import Bonus
from scoring.engine.ranking import Standing
from scoring.queries.counted import Appearance, appearances, counted_games
from scoring.queries.memo import per_standings_version
from scoring.queries.standings import standings
from scoring.queries.tally import Tally
from tournament.audience import Audience
from tournament.scheduler.windows import Window


class WindowResult(NamedTuple):
    window: Window
    games: int
    points: int


class PlayerStatistics(NamedTuple):
    standing: Standing
    tally: Tally
    windows: list[WindowResult]  # one for each window of the timetable


class EventStatistics(NamedTuple):
    games: int
    paper_games: int
    hands: int
    tally: Tally  # of all seats together
    yaku: list[tuple[str, int]]  # the commonest first


@dataclass
class Rivalry:
    """One player's record against another."""

    games: int = 0
    above: int = 0
    below: int = 0
    points: int = 0  # the difference, in the games that they shared
    won_from: int = 0
    dealt_in: int = 0


@per_standings_version
def event_statistics(audience: Audience) -> EventStatistics:
    games = counted_games(audience)
    seen = (each for mine in appearances(audience).values() for each in mine)
    return EventStatistics(
        games=len(games),
        paper_games=sum(game.on_paper for game in games),
        hands=sum(max(seat.play.tally.hands for seat in game.seats) for game in games),
        tally=Tally.sum(row.tally for row in player_statistics(audience)),
        yaku=yaku_seen(seen),
    )


@per_standings_version
def player_statistics(audience: Audience) -> list[PlayerStatistics]:
    """In the order of the standings."""
    played, windows = appearances(audience), audience.event.windows
    return [
        statistics_of(row, played.get(row.player_id, []), windows) for row in standings(audience)
    ]


def statistics_of(
    standing: Standing, played: Sequence[Appearance], windows: Sequence[Window]
) -> PlayerStatistics:
    results = []
    for window in windows:
        inside = (x for x in played if window.starts_at <= x.game.started_at < window.ends_at)
        points = [each.seat.points for each in inside]
        results.append(WindowResult(window, len(points), sum(points)))
    return PlayerStatistics(standing, Tally.sum(each.seat.play.tally for each in played), results)


def yaku_seen(played: Iterable[Appearance]) -> list[tuple[str, int]]:
    """Dora are not yaku."""
    counts = Counter(code for each in played for code in each.seat.play.yaku)
    return [(code, count) for code, count in counts.most_common() if code not in Bonus.model_fields]


def rivalries(played: Iterable[Appearance]) -> dict[int, Rivalry]:
    """By opponent, from one player's appearances."""
    found: dict[int, Rivalry] = {}
    for each in played:
        mine = each.seat
        for wind, theirs in enumerate(each.game.seats):
            if wind != each.wind:
                rivalry = found.setdefault(theirs.player_id, Rivalry())
                rivalry.games += 1
                rivalry.above += mine.place < theirs.place
                rivalry.below += mine.place > theirs.place
                rivalry.points += mine.points - theirs.points
                rivalry.won_from += theirs.play.dealt_to.count(each.wind)
                rivalry.dealt_in += mine.play.dealt_to.count(wind)
    return found
