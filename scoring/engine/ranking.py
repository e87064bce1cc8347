"""From each player's games to their place in the event."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from scoring.engine.prizes import prize_shares

Measure = int | Fraction


class Played(NamedTuple):
    stage: int
    points: int
    place: int
    score: int
    chips: int


@dataclass
class Career:
    """One player's event so far. Points are in tenths."""

    player_id: int
    name: str
    team_id: int | None = None
    games: list[Played] = field(default_factory=list)  # in the order played
    adjustments: list[tuple[int, int]] = field(default_factory=list)  # stage, points
    carries: list[str] = field(default_factory=list)  # one for each cut that they made


@dataclass(frozen=True)
class RankingRules:
    method: str = "total"
    run_length: int = 4
    minimum_games: int = 1
    tie_breaks: Sequence[str] = ()
    prizes: Sequence[int] = ()


class Standing(NamedTuple):
    place: int | None  # None with too few games
    player_id: int
    name: str
    team_id: int | None
    points: int  # the total
    measure: int  # what the ranking goes by (total, average or best run), to the nearest tenth
    games: int
    places: tuple[int, ...]  # firsts, seconds, thirds and fourths
    chips: int
    adjustments: int
    stage: int
    prize: int


CARRIED: dict[str, Callable[[int], int]] = {
    "all": lambda points: points,
    "half": lambda points: int(Fraction(points, 2)),  # an odd tenth goes towards zero
    "none": lambda points: 0,
}

TIE_BREAKS: dict[str, Callable[[Sequence[Played]], Measure]] = {
    "firsts": lambda games: sum(game.place == 1 for game in games),
    "average_place": lambda games: -Fraction(sum(game.place for game in games), len(games)),
    "raw_score": lambda games: sum(game.score for game in games),
    "best_game": lambda games: max(game.points for game in games),
}


def rank(careers: Iterable[Career], rules: RankingRules) -> list[Standing]:
    """Best first. Players who tie share a place; those without a place come last."""
    needed = max(rules.minimum_games, rules.run_length if rules.method == "best_run" else 1)
    scored = []
    for career in careers:
        total = _total(career)
        measure = _measure(career, total, rules)
        breaks = [TIE_BREAKS[name](career.games) for name in rules.tie_breaks if career.games]
        placed = len(career.games) >= needed
        merit = (placed, len(career.carries), bool(career.games), measure, *breaks)
        scored.append((merit, career, total, measure))
    scored.sort(key=lambda row: row[0], reverse=True)

    place_of: dict[tuple[Measure, ...], int] = {}
    places = [
        place_of.setdefault(merit, position) if merit[0] else None
        for position, (merit, *_) in enumerate(scored, 1)
    ]
    shares = prize_shares(filter(None, places), rules.prizes)
    return [
        _standing(career, place, total, round(measure), shares[place] if place else 0)
        for place, (_, career, total, measure) in zip(places, scored, strict=True)
    ]


def _total(career: Career) -> int:
    last_stage = len(career.carries)
    earned = [0] * (last_stage + 1)
    for stage, points, *_ in (*career.games, *career.adjustments):
        earned[min(stage, last_stage)] += points
    total = earned[0]
    for carry, points in zip(career.carries, earned[1:], strict=True):
        total = CARRIED[carry](total) + points
    return total


def _measure(career: Career, total: int, rules: RankingRules) -> Measure:
    if rules.method == "total" or not career.games:
        return total
    if rules.method == "average":
        # Games whose points a cut wiped out do not water down the average.
        fresh_start = max(
            (stage for stage, carry in enumerate(career.carries, 1) if carry == "none"), default=0
        )
        return Fraction(total, sum(game.stage >= fresh_start for game in career.games) or 1)
    sums = [0, *accumulate(game.points for game in career.games)]
    length = min(rules.run_length, len(career.games))
    best_run = max(end - start for start, end in zip(sums, sums[length:], strict=False))
    return best_run + sum(points for _, points in career.adjustments)


def _standing(career: Career, place: int | None, total: int, measure: int, prize: int) -> Standing:
    places = [0, 0, 0, 0]
    chips = 0
    for game in career.games:
        places[game.place - 1] += 1
        chips += game.chips
    return Standing(
        place=place,
        player_id=career.player_id,
        name=career.name,
        team_id=career.team_id,
        points=total,
        measure=measure,
        games=len(career.games),
        places=tuple(places),
        chips=chips,
        adjustments=sum(points for _, points in career.adjustments),
        stage=len(career.carries),
        prize=prize,
    )
