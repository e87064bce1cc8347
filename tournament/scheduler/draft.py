"""A schedule being worked on. Its players are positions in the matrix of costs."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from tournament.scheduler.costs import Matrix
from tournament.scheduler.dice import Dice
from tournament.scheduler.lottery import Candidate, hats
from tournament.scheduler.partition import cheapest_tables
from tournament.scheduler.patterns import Pattern
from tournament.scheduler.sides import Sides


class Draft:
    """Each meeting costs one more than the pair's last, so repeats are few and evenly spread."""

    def __init__(self, costs: Matrix, candidates: Sequence[Candidate]) -> None:
        self.costs = [row[:] for row in costs]
        self.candidates = candidates
        self.cost = 0
        self.rounds: list[list[list[int]]] = []
        self.byes: list[list[int]] = []

    def count(self, tables: Iterable[Sequence[int]]) -> None:
        costs = self.costs
        for table in tables:
            for one, other in combinations(table, 2):
                self.cost += costs[one][other]
                costs[one][other] = costs[other][one] = costs[one][other] + 1

    def discount(self, tables: Iterable[Sequence[int]]) -> None:
        costs = self.costs
        for table in tables:
            for one, other in combinations(table, 2):
                costs[one][other] = costs[other][one] = costs[one][other] - 1
                self.cost -= costs[one][other]

    def follow(self, pattern: Pattern, dice: Dice) -> None:
        """Add these rounds, changed as little as full tables and the turn of the byes allow."""
        self.count(table for tables in pattern for table in tables)
        for wanted in pattern:
            self.discount(wanted)
            byes, hat = self._next_byes()
            tables, loose = self._full_tables(wanted, byes, hat, dice)
            byes += [p if p in hat else self._displace(p, tables, hat, dice) for p in loose]
            self._add(tables, byes)

    def search(self, rounds: int, sides: Sides, dice: Dice, steps: int) -> None:
        """Add rounds until there are so many, each the cheapest that can be found."""
        while len(self.rounds) < rounds:
            byes, hat = self._next_byes()
            byes += dice.shuffled(sorted(hat))[: len(self.costs) % 4 - len(byes)]
            playing = [[player for player in side if player not in byes] for side in sides]
            self._add(cheapest_tables(self.costs, playing, dice, steps), byes)

    def _add(self, tables: list[list[int]], byes: list[int]) -> None:
        self.count(tables)
        self.rounds.append(tables)
        self.byes.append(byes)

    def _next_byes(self) -> tuple[list[int], set[int]]:
        """By the fair draw's rule, those who must sit out and the hat that holds the others."""
        if len(self.costs) % 4 == 0:
            return [], set()
        drawn = [player for byes in self.byes for player in byes]
        candidates = [
            Candidate(
                position,
                before.byes + drawn.count(position),
                position in self.byes[-1] if self.byes else before.sat_out_last,
            )
            for position, before in enumerate(self.candidates)
        ]
        certain: list[int] = []
        first, *later = hats(candidates, fair=True)
        while len(certain) + len(first) < len(self.costs) % 4:
            certain += first
            first = later.pop(0)
        return certain, set(first)

    def _full_tables(
        self, wanted: list[list[int]], byes: list[int], hat: set[int], dice: Dice
    ) -> tuple[list[list[int]], list[int]]:
        """The fullest of the wanted tables with their gaps filled, and the players left over."""
        needed = len(self.costs) // 4
        tables = [[player for player in table if player not in byes] for table in wanted]
        while len(tables) > needed:
            tables.remove(min(tables, key=len))
        tables += [[] for _ in range(needed - len(tables))]
        loose = dice.shuffled(sorted(set(range(len(self.costs))).difference(byes, *tables)))
        loose.sort(key=hat.__contains__)
        for table in tables:
            while len(table) < 4:
                prices = [self.price(player, table) for player in loose]
                table.append(loose.pop(prices.index(min(prices))))
        return tables, loose

    def _displace(self, player: int, tables: list[list[int]], hat: set[int], dice: Dice) -> int:
        """Give the player the best seat of anyone who may sit out, and say whose it was."""

        def change(seat: tuple[list[int], int]) -> int:
            table, sitter = seat
            joining = self.price(player, table) - self.costs[player][sitter]
            return joining - self.price(sitter, table)

        seats = [(table, sitter) for table in tables for sitter in table if sitter in hat]
        table, sitter = min(dice.shuffled(seats), key=change)
        table[table.index(sitter)] = player
        return sitter

    def price(self, player: int, table: Iterable[int]) -> int:
        return sum(map(self.costs[player].__getitem__, table))
