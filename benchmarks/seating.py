"""Seating targets beside Pantheon's figures: `python -m benchmarks.seating [--seeds N]`.

Pantheon's figures are medians of 5 seeds of its own code, and are not measured here. Ours are
medians too, with the worst seed beside them. Times are CPU seconds for the slowest call.
Exits with 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean, median
from time import process_time

from tournament.scheduler.fixed import plan_rounds
from tournament.scheduler.quality import Quality
from tournament.scheduler.ranked import swiss_round
from tournament.scheduler.rounds import Round

# (players, rounds): Pantheon's fewest repeats, our target, the most meetings allowed to a pair
FIXED = {
    (16, 5): (8, 0, 1),
    (20, 5): (7, 0, 1),
    (24, 6): (9, 0, 1),
    (28, 7): (15, 0, 1),
    (32, 8): (18, 0, 1),
    (32, 10): (53, 0, 1),
    (40, 10): (29, 0, 1),
    (64, 10): (29, 0, 1),
    (128, 10): (16, 0, 1),
    (200, 12): (22, 0, 1),
    (16, 8): (72, 72, 2),
}
OTHER_SIZES = [(8, 7), (14, 6), (18, 5), (22, 6), (30, 8), (33, 10), (50, 14), (150, 40), (511, 40)]
# (players, rounds): the most repeats, which is half of Pantheon's, and Pantheon's table width
SWISS = {(32, 8): (9, 12.3), (64, 10): (14, 10.4), (128, 10): (8, 6.4)}
UMA = (15_000, 5_000, -5_000, -15_000)


@dataclass(frozen=True)
class Run:
    quality: Quality
    seconds: float
    width: float = 0


def run_fixed(players: int, rounds: int, seed: int) -> Run:
    started = process_time()
    schedule = plan_rounds(range(players), rounds, seed=seed)
    return Run(seconds=process_time() - started, quality=Quality.of(schedule))


def run_swiss(players: int, rounds: int, seed: int) -> Run:
    """An event of random results. Width is highest minus lowest rank, the mean from round 2."""
    random = Random(f"results {seed}")
    points = dict.fromkeys(range(players), 0.0)
    past: list[Round] = []
    widths, seconds = [], []
    for number in range(rounds):
        ranking = sorted(points, key=points.__getitem__, reverse=True)
        started = process_time()
        past.append(swiss_round(ranking, past, seed=seed * rounds + number))
        seconds.append(process_time() - started)
        for table in past[-1].tables:
            ranks = [ranking.index(player) for player in table]
            widths.append(max(ranks) - min(ranks))
            scores = {player: random.gauss(0, 12_000) for player in table}
            placed = sorted(table, key=scores.__getitem__, reverse=True)
            for player, uma in zip(placed, UMA, strict=True):
                points[player] += scores[player] - mean(scores.values()) + uma
    return Run(Quality.of(past), max(seconds), mean(widths[players // 4 :]))


def report_fixed(seeds: Sequence[int]) -> bool:
    row("fixed", "Pantheon", "target", "repeats", "worst", "pair max", "wind gap", "seconds")
    verdicts = []
    for players, rounds in [*FIXED, *OTHER_SIZES]:
        runs = [run_fixed(players, rounds, seed) for seed in seeds]
        repeats = [run.quality.repeats for run in runs]
        most = max(run.quality.most_meetings for run in runs)
        winds = max(run.quality.wind_spread for run in runs)
        seconds = max(run.seconds for run in runs)
        pantheon, target, allowed = FIXED.get((players, rounds), ("-", None, None))
        met = target is None or (max(repeats) <= target and most == allowed)
        verdicts.append(met and winds <= 1 and seconds < 5)
        figures = (median(repeats), max(repeats), most, winds, f"{seconds:.2f}")
        goal = "-" if target is None else target
        row(f"{players}×{rounds}", pantheon, goal, *figures, verdict(verdicts[-1]))
    return all(verdicts)


def report_swiss(seeds: Sequence[int]) -> bool:
    row("Swiss", "target", "repeats", "worst", "Pantheon", "width", "worst", "wind gap", "s/round")
    verdicts = []
    for (players, rounds), (target, pantheon) in SWISS.items():
        runs = [run_swiss(players, rounds, seed) for seed in seeds]
        repeats = [run.quality.repeats for run in runs]
        widths = [run.width for run in runs]
        seconds = max(run.seconds for run in runs)
        verdicts.append(median(repeats) <= target and median(widths) <= pantheon and seconds < 1)
        row(
            f"{players}×{rounds}",
            *(target, median(repeats), max(repeats)),
            *(pantheon, f"{median(widths):.2f}", f"{max(widths):.2f}"),
            max(run.quality.wind_spread for run in runs),
            f"{seconds:.2f}",
            verdict(verdicts[-1]),
        )
    return all(verdicts)


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def row(*cells: object) -> None:
    print("".join(f"{cell:>10}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    fixed = report_fixed(seeds)
    print()
    sys.exit(0 if report_swiss(seeds) and fixed else 1)


if __name__ == "__main__":
    main()
