"""Tabu search over all the rounds of a draft at once."""

from collections import Counter
from collections.abc import Iterator

from tournament.scheduler.dice import Dice
from tournament.scheduler.draft import Draft
from tournament.scheduler.partition import Room

MOVERS_PER_STEP = 16
TENURE = 4

Move = tuple[int, int, int, int]
"""The change in cost, the round, a seated player, and who takes their seat."""


def polish(draft: Draft, floor: int, dice: Dice, steps: int) -> None:
    """Leave the draft at the cheapest state seen, stopping if it comes down to `floor`."""
    search = _Search(draft, dice)
    least, best = draft.cost, search.snapshot()
    for step in range(steps):
        if least <= floor:
            break
        search.advance(step)
        if draft.cost < least:
            least, best = draft.cost, search.snapshot()
    draft.discount(table for tables in draft.rounds for table in tables)
    draft.rounds, draft.byes = best
    draft.count(table for tables in draft.rounds for table in tables)


class _Search:
    """The costs include the draft's own meetings: each one undone saves 1 less than it shows."""

    def __init__(self, draft: Draft, dice: Dice) -> None:
        self.draft = draft
        self.dice = dice
        self.rooms = [Room(draft.costs, tables) for tables in draft.rounds]
        self.free_at: list[dict[int, int]] = [{} for _ in self.rooms]
        self.byes = Counter(player for byes in draft.byes for player in byes)
        self.byes.update({p: before.byes for p, before in enumerate(draft.candidates)})

    def snapshot(self) -> tuple[list[list[list[int]]], list[list[int]]]:
        return [room.snapshot() for room in self.rooms], [byes[:] for byes in self.draft.byes]

    def advance(self, step: int) -> None:
        moves = []
        for number, movers in self._movers().items():
            tabu = {player for player, when in self.free_at[number].items() if when > step}
            change, swaps = self.rooms[number].best_swaps(movers, tabu)
            moves += [(change + 6, number, *swap) for swap in swaps]
            moves += (m for m in self._bye_moves(number, movers) if tabu.isdisjoint(m[2:]))
        if moves:
            least = min(moves)[0]
            _, number, mover, other = self.dice.pick([m for m in moves if m[0] == least])
            self._make(number, mover, other)
            self.free_at[number] |= {p: step + 2 + self.dice.below(TENURE) for p in (mover, other)}

    def _movers(self) -> dict[int, list[int]]:
        """By round, some of the players who meet somebody twice."""
        burdened = []
        for number, room in enumerate(self.rooms):
            room.weigh(room.tables)
            burdened += [(number, p) for p, burden in enumerate(room.burden) if burden > 3]
        movers: dict[int, list[int]] = {}
        for number, player in self.dice.run_of(MOVERS_PER_STEP, burdened):
            movers.setdefault(number, []).append(player)
        return movers

    def _bye_moves(self, number: int, movers: list[int]) -> Iterator[Move]:
        """An only bye may pass to a player who has none: that cannot upset the rotation."""
        room = self.rooms[number]
        for idle in (player for player in self.draft.byes[number] if self.byes[player] == 1):
            for mover in movers:
                if self.byes[mover] or (number == 0 and self.draft.candidates[mover].sat_out_last):
                    continue
                joining = self.draft.price(idle, room.table_of[mover]) - room.costs[idle][mover]
                yield joining - room.burden[mover] + 3, number, mover, idle

    def _make(self, number: int, mover: int, other: int) -> None:
        room, byes = self.rooms[number], self.draft.byes[number]
        tables = [room.table_of[player] for player in (mover, other) if player not in byes]
        self.draft.discount(tables)
        if other in byes:
            room.replace(mover, other)
            byes[byes.index(other)] = mover
            self.byes.update({mover: 1, other: -1})
        else:
            room.swap(mover, other)
        self.draft.count(tables)
