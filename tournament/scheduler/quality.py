"""How good a seating is: `Quality.of(rounds, teams=teams)`, for planned or played rounds.

A rolling event can pass each of its seatings, or all its games together, as a `Round`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from tournament.scheduler.history import History
from tournament.scheduler.rounds import Round, history_of


@dataclass(frozen=True)
class PlayerQuality:
    player: int
    games: int
    byes: int
    winds: tuple[int, ...]
    opponents: int
    """Different people met."""

    @property
    def repeats(self) -> int:
        return 3 * self.games - self.opponents


@dataclass(frozen=True)
class Quality:
    history: History
    """Who has met whom: `history.met(one, other)`."""
    players: tuple[PlayerQuality, ...]
    team_meetings: int

    @classmethod
    def of(cls, rounds: Sequence[Round], *, teams: Mapping[int, int] | None = None) -> Self:
        history, teams = history_of(rounds), teams or {}
        byes = Counter(player for round_ in rounds for player in round_.byes)
        opponents = Counter(player for pair in history.meetings for player in pair)
        winds = {player: tuple(history.winds(player)) for player in sorted({*opponents, *byes})}
        return cls(
            history,
            tuple(PlayerQuality(p, sum(w), byes[p], w, opponents[p]) for p, w in winds.items()),
            sum(
                count
                for (one, other), count in history.meetings.items()
                if one in teams and teams[one] == teams.get(other)
            ),
        )

    @property
    def repeats(self) -> int:
        """Each meeting of a pair after its first."""
        return self.history.meetings.total() - len(self.history.meetings)

    @property
    def repeated_pairs(self) -> list[tuple[tuple[int, int], int]]:
        """The pairs who meet more than once and how often, most often first."""
        return [(pair, count) for pair, count in self.history.meetings.most_common() if count > 1]

    @property
    def most_meetings(self) -> int:
        return max(self.history.meetings.values(), default=0)

    @property
    def wind_spread(self) -> int:
        """The widest gap, for any one player, between their commonest and rarest wind."""
        return max((max(row.winds) - min(row.winds) for row in self.players), default=0)

    @property
    def bye_spread(self) -> int:
        byes = [row.byes for row in self.players]
        return max(byes, default=0) - min(byes, default=0)
