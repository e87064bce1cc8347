"""From each player's games to their place in the event."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from typing import Any, NamedTuple, Self

from scoring.engine.prizes import prize_shares

Measure = int | Fraction

CARRIED: dict[str, Callable[[int], int]] = {
    "all": lambda points: points,
    "half": lambda points: int(Fraction(points, 2)),  # an odd tenth goes towards zero
    "none": lambda points: 0,
}


class Played(NamedTuple):
    stage: int
    points: int
    place: int
    score: int
    chips: int
    turn: int = 0  # higher for later games, and the same for a whole fixed round
    order: tuple[Any, ...] = ()  # its start time and number


@dataclass(frozen=True)
class Career:
    """One player's event so far. Points are in tenths. Its sums are worked out once."""

    player_id: int
    name: str
    team_id: int | None = None
    games: list[Played] = field(default_factory=list)  # in the order played
    adjustments: list[tuple[int, int]] = field(default_factory=list)  # stage, points
    carries: list[str] = field(default_factory=list)  # one for each cut that they made

    def after(self, game: Played) -> Self:
        return replace(self, games=sorted([*self.games, game], key=attrgetter("order")))

    @cached_property
    def total(self) -> int:
        last_stage = len(self.carries)
        earned = [0] * (last_stage + 1)
        for stage, points in (*(game[:2] for game in self.games), *self.adjustments):
            earned[min(stage, last_stage)] += points
        total = earned[0]
        for carry, points in zip(self.carries, earned[1:], strict=True):
            total = CARRIED[carry](total) + points
        return total

    @cached_property
    def won(self) -> int:
        """The total as if every cut had carried all the points."""
        return sum(game.points for game in self.games) + self.adjusted

    @cached_property
    def places(self) -> tuple[int, ...]:
        return tuple(map([game.place for game in self.games].count, (1, 2, 3, 4)))

    @cached_property
    def chips(self) -> int:
        return sum(game.chips for game in self.games)

    @cached_property
    def adjusted(self) -> int:
        return sum(points for _, points in self.adjustments)


@dataclass(frozen=True)
class RankingRules:
    method: str = "total"
    run_length: int = 4
    minimum_games: int = 1
    tie_breaks: Sequence[str] = ()
    prizes: Sequence[int] = ()

    @cached_property
    def games_needed(self) -> int:
        return max(1, self.minimum_games, self.run_length if self.method == "best_run" else 0)


class Merit(NamedTuple):
    """Compares as the ranking does: more is better, and equals share a place."""

    placed: bool
    stage: int
    has_played: bool
    measure: Measure
    tie_breaks: list[Measure]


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

    @property
    def average_place(self) -> float | None:
        total = sum(place * count for place, count in enumerate(self.places, 1))
        return total / self.games if self.games else None


TIE_BREAKS: dict[str, Callable[[Sequence[Played]], Measure]] = {
    "firsts": lambda games: sum(game.place == 1 for game in games),
    "average_place": lambda games: -Fraction(sum(game.place for game in games), len(games)),
    "raw_score": lambda games: sum(game.score for game in games),
    "best_game": lambda games: max(game.points for game in games),
}


def merit_of(career: Career, rules: RankingRules) -> Merit:
    games = career.games
    breaks = [TIE_BREAKS[name](games) for name in rules.tie_breaks if games]
    placed = len(games) >= rules.games_needed
    return Merit(placed, len(career.carries), bool(games), _measure(career, rules), breaks)


def rank(careers: Iterable[Career], rules: RankingRules) -> list[Standing]:
    """Best first. Players who tie share a place; those without a place come last."""
    ranked = [(merit_of(career, rules), career) for career in careers]
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    places: list[int | None] = []
    for index, (merit, _) in enumerate(ranked):
        tied = index and merit == ranked[index - 1][0]
        places.append(places[-1] if tied else index + 1 if merit.placed else None)
    shares = prize_shares(filter(None, places), rules.prizes)
    return [
        Standing(
            place,
            career.player_id,
            career.name,
            career.team_id,
            career.total,
            round(merit.measure),
            len(career.games),
            career.places,
            career.chips,
            career.adjusted,
            merit.stage,
            shares[place] if place else 0,
        )
        for place, (merit, career) in zip(places, ranked, strict=True)
    ]


def _measure(career: Career, rules: RankingRules) -> Measure:
    if rules.method == "total":
        return career.total
    # Games whose points a cut wiped out neither water down an average nor make a run.
    fresh_start = max(
        (stage for stage, carry in enumerate(career.carries, 1) if carry == "none"), default=0
    )
    counted = [game.points for game in career.games if game.stage >= fresh_start]
    if rules.method == "average":
        return Fraction(career.total, len(counted) or 1)
    sums = [0, *accumulate(counted)]
    length = min(rules.run_length, len(counted))
    best_run = max(end - start for start, end in zip(sums, sums[length:], strict=False))
    return best_run + sum(points for stage, points in career.adjustments if stage >= fresh_start)
