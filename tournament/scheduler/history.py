"""What past tables say about the next ones: who has met whom, and who started in which wind."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

Table = tuple[int, int, int, int]
"""Four players in the order of their starting winds: east, south, west, north."""


def as_table(players: Iterable[int]) -> Table:
    east, south, west, north = players
    return east, south, west, north


@dataclass(frozen=True)
class History:
    meetings: Counter[tuple[int, int]]
    """Games shared by each pair that has met, the lower id first."""
    starts: Counter[tuple[int, int]]
    """Games by player and starting wind, east being 0."""

    @classmethod
    def of(cls, tables: Iterable[Sequence[int]]) -> Self:
        history = cls(Counter(), Counter())
        for table in tables:
            history.meetings.update(combinations(sorted(table), 2))
            history.starts.update((player, wind) for wind, player in enumerate(table))
        return history

    def met(self, one: int, other: int) -> int:
        return self.meetings[min(one, other), max(one, other)]

    def winds(self, player: int) -> list[int]:
        """How often the player has started east, south, west and north."""
        return [self.starts[player, wind] for wind in range(4)]
