"""Rounds in which no two of the points 0, 1, 2, ... meet twice. Search misses the tight ones."""

import json
from functools import cache
from itertools import combinations
from pathlib import Path

from tournament.scheduler.dice import Dice

Blocks = tuple[tuple[int, ...], ...]
Design = tuple[Blocks, ...]


@cache
def designs_for(size: int) -> tuple[Design, ...]:
    """The designs known for this multiple of four, longest first."""
    quarter = size // 4
    across = _over_ring(quarter) if quarter % 4 != 2 and quarter % 3 else _over_cycle(quarter)
    found = [across, stored_design(size)]
    if quarter % 4 == 0:
        found.append(across + _within_quarters(quarter))
    return tuple(sorted(filter(None, found), key=len, reverse=True))


def stored_design(size: int) -> Design:
    """Every image of the stored base rounds under their symmetries.

    The base rounds were found by backtracking over orbits of tables: under a cyclic group for
    most sizes, under Z3 × Z3 for 28 and under a group of order 16 for 32.
    """
    stored = json.loads(Path(__file__).with_name("base_rounds.json").read_bytes()).get(str(size))
    if stored is None:
        return ()
    rounds = [tuple(map(tuple, blocks)) for blocks in stored["rounds"]]
    for blocks in rounds:
        for symmetry in stored["symmetries"]:
            image = tuple(sorted(tuple(sorted(symmetry[p] for p in block)) for block in blocks))
            if image not in rounds:
                rounds.append(image)
    return tuple(rounds)


def _over_ring(quarter: int) -> Design:
    """A resolvable transversal design: each table takes one point from each quarter of the field.

    In round r, table t has the points t + r·c for four multipliers c whose differences are all
    invertible, so two points meet in just one round. A point is a pair: a binary polynomial modulo
    xⁿ + x + 1, with c in 0, 1, x, x + 1, and a residue prime to 6, with c in 0, 1, 2, 3.
    """
    even = quarter & -quarter
    odd = quarter // even

    def point(table: int, round_: int, column: int) -> int:
        bits = round_ % even
        times_x = bits << 1 if bits << 1 < even else (bits << 1) ^ even ^ 0b11
        polynomial = (table % even) ^ (0, bits, times_x, times_x ^ bits)[column]
        residue = (table // even + round_ // even * column) % odd
        return column * quarter + residue * even + polynomial

    return tuple(
        tuple(tuple(point(t, r, column) for column in range(4)) for t in range(quarter))
        for r in range(quarter)
    )


def _over_cycle(quarter: int) -> Design:
    """Where no ring serves, most of such a design: rounds are shifts that share no difference."""
    dice = Dice(quarter)
    used: set[tuple[int, int, int]] = set()

    def differences(shifts: tuple[int, ...]) -> set[tuple[int, int, int]]:
        columns = combinations(range(len(shifts)), 2)
        return {(i, j, (shifts[i] - shifts[j]) % quarter) for i, j in columns}

    def completed(shifts: tuple[int, ...]) -> tuple[int, ...] | None:
        if len(shifts) == 4:
            return shifts
        longer = ((*shifts, shift) for shift in dice.shuffled(range(quarter)))
        fresh = (option for option in longer if used.isdisjoint(differences(option)))
        return next(filter(None, map(completed, fresh)), None)

    rounds = []
    while shifts := completed((0,)):
        used |= differences(shifts)
        columns = [
            [column * quarter + (table + shift) % quarter for table in range(quarter)]
            for column, shift in enumerate(shifts)
        ]
        rounds.append(tuple(zip(*columns, strict=True)))
    return tuple(rounds)


def _within_quarters(quarter: int) -> Design:
    """More rounds for a transversal design, among the points that it keeps apart."""
    starts = range(0, 4 * quarter, quarter)
    return tuple(
        tuple(tuple(start + point for point in block) for start in starts for block in blocks)
        for blocks in designs_for(quarter)[0]
    )
