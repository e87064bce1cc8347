"""Tabu search for the cheapest way to split one round's players into fours."""

from collections.abc import Container, Iterable

from tournament.scheduler.costs import Matrix
from tournament.scheduler.dice import Dice
from tournament.scheduler.sides import Sides, line_up

# A small room weighs the swaps of many players at each step; a large one, those of one or two.
SWAPS_PER_STEP = 128
NO_SWAP = 1 << 62

Swap = tuple[int, int]


def cheapest_tables(costs: Matrix, sides: Sides, dice: Dice, steps: int) -> list[list[int]]:
    """Start by dealing the sides round the tables, which parts team-mates as far as can be."""
    order = line_up(sides, dice)
    count = len(order) // 4
    room = Room(costs, [order[start::count] for start in range(count)])
    best, least = room.snapshot(), sum(room.burden)
    free_at: dict[int, int] = {}
    for step in range(steps):
        if least == 0:
            break
        burdened = [player for player in order if room.burden[player]]
        movers = dice.run_of(1 + SWAPS_PER_STEP // len(order), burdened)
        free_at = {player: when for player, when in free_at.items() if when > step}
        _, swaps = room.best_swaps(movers, free_at)
        if not swaps:
            continue
        swap = dice.pick(swaps)
        room.swap(*swap)
        free_at |= {player: step + 2 + dice.below(2) for player in swap}
        if sum(room.burden) < least:
            best, least = room.snapshot(), sum(room.burden)
    return best


class Room:
    """The tables of one round. A player's burden is the cost of their three opponents."""

    def __init__(self, costs: Matrix, tables: list[list[int]]) -> None:
        self.costs = costs
        self.tables = tables
        self.table_of = {player: table for table in tables for player in table}
        self.burden = [0] * len(costs)
        self.weigh(tables)

    def snapshot(self) -> list[list[int]]:
        return [table[:] for table in self.tables]

    def weigh(self, tables: Iterable[list[int]]) -> None:
        costs, burden = self.costs, self.burden
        for table in tables:
            east, south, west, north = table
            for player in table:
                row = costs[player]
                burden[player] = row[east] + row[south] + row[west] + row[north]

    def best_swaps(self, movers: Iterable[int], tabu: Container[int]) -> tuple[int, list[Swap]]:
        """The least change in cost that a mover's swap can make, and the swaps that make it."""
        burden = self.burden
        least = NO_SWAP
        swaps: list[Swap] = []
        for mover in (player for player in movers if player not in tabu):
            home, own = self.table_of[mover], self.costs[mover]
            first, second, third = (self.costs[mate] for mate in home if mate != mover)
            for table in (table for table in self.tables if table is not home):
                joining = own[table[0]] + own[table[1]] + own[table[2]] + own[table[3]]
                joining -= burden[mover]
                for other in table:
                    change = joining - own[other] - burden[other]
                    change += first[other] + second[other] + third[other]
                    if change <= least and other not in tabu:
                        if change < least:
                            least, swaps = change, []
                        swaps.append((mover, other))
        return least, swaps

    def swap(self, one: int, other: int) -> None:
        here, there = self.table_of[one], self.table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        self.table_of[one], self.table_of[other] = there, here
        self.weigh((here, there))

    def replace(self, leaving: int, joining: int) -> None:
        table = self.table_of[joining] = self.table_of.pop(leaving)
        table[table.index(leaving)] = joining
        self.burden[leaving] = 0
        self.weigh((table,))
