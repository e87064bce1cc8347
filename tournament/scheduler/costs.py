"""What it costs to put two players at one table, as a matrix over their positions in a list."""

from collections.abc import Sequence
from itertools import permutations

from tournament.scheduler.history import History
from tournament.scheduler.sides import Sides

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
    due: dict[tuple[int, ...], list[int]] = {}
    for position, player in enumerate(players):
        counts = history.winds(player)
        rarest = tuple(wind for wind, count in enumerate(counts) if count == min(counts))
        due.setdefault(rarest, []).append(position)
    for winds, rivals in due.items():
        if len(winds) <= 2:
            _charge(costs, rivals, 4 if len(winds) == 1 else 1)


def add_team_bans(costs: Matrix, sides: Sides, growth: int = 0) -> None:
    """Make one pair of team-mates dearer than everything else that two tables can cost.

    `growth` is how far the cost of a pair may yet rise.
    """
    ban = 12 * (max(map(max, costs), default=0) + growth) + 1
    for side in sides:
        _charge(costs, side, ban)


def _charge(costs: Matrix, group: Sequence[int], amount: int) -> None:
    for one, other in permutations(group, 2):
        costs[one][other] += amount
