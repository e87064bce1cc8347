"""A line chart in percentages of its frame, so it stretches while its words keep their size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

MOST_TICKS = 7
MOST_DOTS = 40


class Tick(NamedTuple):
    at: str
    label: str
    strong: bool = False


class Band(NamedTuple):
    start: str
    width: str
    label: str
    tone: str


class Series(NamedTuple):
    name: str
    colour: int
    points: list[tuple[str, str]]
    figure: str = ""
    player_id: int | None = None
    emphasis: str = ""  # "followed" or "faded"

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def dots(self) -> list[tuple[str, str]]:
        return self.points if len(self.points) <= MOST_DOTS else []


@dataclass
class Plot:
    series: list[Series]
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    bands: list[Band] = field(default_factory=list)


@dataclass(frozen=True)
class Scale:
    """`start` is at the left or top."""

    start: float
    end: float

    def __call__(self, value: float) -> str:
        return self.length(value - self.start) if self.end != self.start else "50"

    def length(self, distance: float) -> str:
        return f"{100 * distance / (self.end - self.start) + 0:.1f}"


def value_axis(
    values: Sequence[int], baseline: int, least_step: int, label: Callable[[int], str]
) -> tuple[Scale, list[Tick]]:
    """Round steps of 1, 2 or 5 from the baseline, enough to hold every value."""
    low, high = min(baseline, *values) - baseline, max(baseline, *values) - baseline
    steps = (least_step * digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= MOST_TICKS)
    marks = [baseline + step * n for n in range(low // step, max(-(-high // step), 1) + 1)]
    scale = Scale(marks[-1], marks[0])
    return scale, [Tick(scale(mark), label(mark), mark == baseline) for mark in marks]


def spaced(ticks: Sequence[Tick], least_gap: float) -> list[Tick]:
    """Without those whose labels would collide on a phone."""
    kept: list[Tick] = []
    for tick in ticks:
        if not kept or float(tick.at) - float(kept[-1].at) >= least_gap:
            kept.append(tick)
    return kept
