"""What it costs to put two players at one table, as a matrix over their positions in a list."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from tournament.scheduler.history import History

Matrix = list[list[int]]


def meeting_counts(players: Sequence[int], history: History) -> Matrix:
    position = {player: index for index, player in enumerate(players)}
    counts = [[0] * len(players) for _ in players]
    for (one, other), count in history.meetings.items():
        if one in position and other in position:
            counts[position[one]][position[other]] = count
            counts[position[other]][position[one]] = count
    return counts


def add_wind_clashes(costs: Matrix, players: Sequence[int], history: History) -> None:
    """Charge 4 to players who are due the same one wind, and 1 if it is the same two."""
    due = [_winds_due(history.winds(player)) for player in players]
    for one, other in pairs_alike(winds if len(winds) <= 2 else None for winds in due):
        costs[one][other] += 4 if len(due[one]) == 1 else 1


def add_team_bans(costs: Matrix, players: Sequence[int], teams: Mapping[int, int] | None) -> None:
    """Make one pair of team-mates dearer than everything else that two tables can cost."""
    if teams:
        ban = 12 * max(map(max, costs), default=0) + 1
        for one, other in pairs_alike(teams.get(player) for player in players):
            costs[one][other] += ban


def pairs_alike(labels: Iterable[Hashable]) -> Iterator[tuple[int, ...]]:
    """Both orders of each pair of positions that share a label other than None."""
    groups: dict[Hashable, list[int]] = {}
    for index, label in enumerate(labels):
        if label is not None:
            groups.setdefault(label, []).append(index)
    for group in groups.values():
        yield from permutations(group, 2)


def _winds_due(counts: list[int]) -> tuple[int, ...]:
    return tuple(wind for wind, count in enumerate(counts) if count == min(counts))
