"""Search for tables that are close in rank. Players are their ranks, from 0, in `costs`."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tournament.scheduler.costs import Matrix
from tournament.scheduler.dice import Dice

RANK_COST = 20
"""What a table costs for each place between its highest and its lowest player."""

# The beam's guess at what is still to pay: each place that it reaches ahead leaves a gap to fill.
REACH_COST = 4
REACH = 24
NEIGHBOURS = 9
TABLES_REDONE = 5
REDOINGS = 100
REDO_WIDTH = 30

Tables = list[tuple[int, ...]]


def ladder_cost(costs: Matrix, tables: Tables) -> int:
    return sum(
        RANK_COST * (max(table) - min(table)) + sum(costs[a][b] for a, b in combinations(table, 2))
        for table in tables
    )


def from_both_ends(costs: Matrix) -> Tables:
    """The leaders and the last have met their neighbours most, so leave the middle till last."""
    ranks = range(len(costs))
    width = min(200, 12_000 // len(costs))
    kept = len(costs) // 10
    top = _beam(costs, ranks, kept + 2, width)[:kept]
    return top + _beam(costs, sorted(set(ranks).difference(*top), reverse=True), len(ranks), width)


def tighten(costs: Matrix, tables: Tables, dice: Dice) -> Tables:
    """Again and again, seat a few nearby tables afresh, and keep what is no worse."""
    for turn in range(REDOINGS if len(tables) > TABLES_REDONE else 2):
        tables = sorted(tables, key=sum)
        start = dice.below(len(tables) + NEIGHBOURS) - NEIGHBOURS
        start = max(0, min(start + NEIGHBOURS // 2, len(tables) - NEIGHBOURS))
        old = dice.shuffled(tables[start : start + NEIGHBOURS])[:TABLES_REDONE]
        ranks = sorted((rank for table in old for rank in table), reverse=turn % 2 == 0)
        new = _beam(costs, ranks, len(old), REDO_WIDTH)
        if ladder_cost(costs, new) <= ladder_cost(costs, old):
            tables = [table for table in tables if table not in old] + new
    return tables


def _beam(costs: Matrix, ranks: Sequence[int], depth: int, width: int) -> Tables:
    """Up to `depth` tables, each led by the first of `ranks` who has no seat yet.

    After each table only the `width` best sets of free players go on. A set is a bit mask.
    """
    places = [abs(rank - ranks[0]) for rank in ranks]
    local = [[costs[one][other] for other in ranks] for one in ranks]
    states: list[tuple[int, int, Tables]] = [(0, (1 << len(ranks)) - 1, [])]
    for _ in range(min(depth, len(ranks) // 4)):
        found: dict[int, tuple[int, int, Tables]] = {}
        bar = 1 << 62
        for score, free, tables in states:
            for cost, table in _tables_under(bar - score, _first_bits(free), places, local):
                left = free ^ (1 << table[0] | 1 << table[1] | 1 << table[2] | 1 << table[3])
                if left not in found or score + cost < found[left][0]:
                    found[left] = (score + cost, left, [*tables, table])
            if len(found) >= 2 * width:
                best = sorted(found.values())[:width]
                found, bar = {state[1]: state for state in best}, best[-1][0]
        states = sorted(found.values())[:width]
    return [tuple(ranks[index] for index in table) for table in states[0][2]]


def _first_bits(mask: int) -> list[int]:
    bits: list[int] = []
    while mask and len(bits) < REACH:
        bits.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return bits


def _tables_under(
    limit: int, free: list[int], places: list[int], costs: Matrix
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each table of the first free player that scores less than `limit`."""
    near = [REACH_COST * places[player] for player in free]
    last = [(RANK_COST + REACH_COST) * places[player] for player in free]
    first = costs[free[0]]
    alone = near[0] - RANK_COST * places[free[0]]
    for i in range(1, len(free) - 2):
        pair = alone + near[i] + first[free[i]]
        if pair + near[i + 1] + last[i + 2] >= limit:
            continue
        second = costs[free[i]]
        for j in range(i + 1, len(free) - 1):
            three = pair + near[j] + first[free[j]] + second[free[j]]
            third = costs[free[j]]
            for k in range(j + 1, len(free)):
                if three + last[k] >= limit:
                    break
                cost = three + last[k] + first[free[k]] + second[free[k]] + third[free[k]]
                if cost < limit:
                    yield cost, (free[0], free[i], free[j], free[k])
