"""Tabu search for the cheapest way to split one round's players into fours."""

from tournament.scheduler.costs import Matrix
from tournament.scheduler.dice import Dice

# Swaps weighed in a step. A small room weighs them all; a large one, those of a player or two.
SWAPS_PER_STEP = 128


def cheapest_tables(costs: Matrix, dice: Dice, steps: int) -> list[list[int]]:
    """Tables of positions in `costs`, whose diagonal is 0. Stops early if they cost nothing."""
    order = dice.shuffled(range(len(costs)))
    room = _Room(costs, [order[start : start + 4] for start in range(0, len(order), 4)])
    best, least = room.snapshot(), sum(room.burden)
    free_at = [0] * len(costs)
    for step in range(steps if len(costs) > 4 else 0):
        if least == 0:
            break
        burdened = [player for player in order if room.burden[player]]
        start = dice.below(len(burdened))
        movers = (burdened[start:] + burdened[:start])[: 1 + SWAPS_PER_STEP // len(costs)]
        resting = [when > step for when in free_at]
        swap = room.best_swap(movers, resting, dice)
        if swap is None:
            continue
        room.swap(*swap)
        for player in swap:
            free_at[player] = step + 2 + dice.below(2)
        if sum(room.burden) < least:
            best, least = room.snapshot(), sum(room.burden)
    return best


class _Room:
    def __init__(self, costs: Matrix, tables: list[list[int]]) -> None:
        self.costs = costs
        self.tables = tables
        self.table_of = {player: table for table in tables for player in table}
        self.burden = [0] * len(costs)
        for table in tables:
            self._weigh(table)

    def snapshot(self) -> list[list[int]]:
        return [table[:] for table in self.tables]

    def best_swap(
        self, movers: list[int], resting: list[bool], dice: Dice
    ) -> tuple[int, int] | None:
        """The swap that saves most or loses least, by lot among equals."""
        burden = self.burden
        least = float("inf")
        swaps: list[tuple[int, int]] = []
        for mover in (player for player in movers if not resting[player]):
            home, own = self.table_of[mover], self.costs[mover]
            first, second, third = (self.costs[mate] for mate in home if mate != mover)
            for table in (table for table in self.tables if table is not home):
                joining = own[table[0]] + own[table[1]] + own[table[2]] + own[table[3]]
                joining -= burden[mover]
                for other in table:
                    change = joining - own[other] - burden[other]
                    change += first[other] + second[other] + third[other]
                    if change <= least and not resting[other]:
                        if change < least:
                            least, swaps = change, []
                        swaps.append((mover, other))
        return swaps[dice.below(len(swaps))] if swaps else None

    def swap(self, one: int, other: int) -> None:
        here, there = self.table_of[one], self.table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        self.table_of[one], self.table_of[other] = there, here
        self._weigh(here)
        self._weigh(there)

    def _weigh(self, table: list[int]) -> None:
        for player in table:
            row = self.costs[player]
            self.burden[player] = row[table[0]] + row[table[1]] + row[table[2]] + row[table[3]]
