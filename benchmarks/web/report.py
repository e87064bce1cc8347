"""Printing Markdown."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple


class Verdict(NamedTuple):
    what: str
    measured: str
    figure: float
    bound: str  # ≥, ≤ or <
    target: float
    unit: str = "×"

    @property
    def is_met(self) -> bool:
        figure, target = self.figure, self.target
        return {"≥": figure >= target, "≤": figure <= target, "<": figure < target}[self.bound]

    def cells(self) -> list[str]:
        figure, target = f"{self.figure:.3g}{self.unit}", f"{self.bound} {self.target:.3g}"
        outcome = "met" if self.is_met else "**missed**"
        return [self.what, self.measured, figure, target + self.unit, outcome]


def ratio(what: str, seconds: float, baseline: float, at_most: float) -> Verdict:
    return Verdict(what, f"{ms(seconds)} / {ms(baseline)} ms", seconds / baseline, "≤", at_most)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 1 if seconds < 0.1 else 0}f}"


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in chain([headings, ["---"] * len(headings)], rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)


def print_verdicts(title: str, verdicts: Iterable[Verdict]) -> None:
    headings = ("what", "measured", "result", "target", "")
    print_table(title, headings, (verdict.cells() for verdict in verdicts))
