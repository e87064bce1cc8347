"""Seat a pool of free players so that they meet those they have met least."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from tournament.scheduler.costs import add_team_bans, add_wind_clashes, meeting_counts
from tournament.scheduler.dice import Dice
from tournament.scheduler.history import History, Table, as_table
from tournament.scheduler.partition import cheapest_tables
from tournament.scheduler.sides import sides_of

# More than the wind clashes of two tables come to, so that winds only ever break ties.
MEETING_COST = 50


def mix_tables(
    players: Sequence[int], history: History, *, seed: int, teams: Mapping[int, int] | None = None
) -> list[Table]:
    """Tables in wind order. `teams` gives the team of each player who has one.

    Keeping team-mates apart comes first, then new faces, then even winds.
    """
    if len(players) % 4 or len(set(players)) != len(players):
        raise ValueError("tables take distinct players, in fours")
    players = sorted(players)
    costs = [[MEETING_COST * count for count in row] for row in meeting_counts(players, history)]
    add_wind_clashes(costs, players, history)
    sides = sides_of(players, teams)
    add_team_bans(costs, sides)
    tables = cheapest_tables(costs, sides, Dice(seed), steps=8 * len(players))
    return [
        assign_winds([players[index] for index in table], history, seed=seed + number)
        for number, table in enumerate(tables)
    ]


def assign_winds(table: Sequence[int], history: History, *, seed: int) -> Table:
    """The order of these four that best evens out their starting winds, by lot among equals."""
    winds = {player: history.winds(player) for player in table}
    excess = {p: [(count - min(counts)) ** 2 for count in counts] for p, counts in winds.items()}

    def unevenness(order: Sequence[int]) -> int:
        return sum(excess[player][wind] for wind, player in enumerate(order))

    return as_table(min(permutations(Dice(seed).shuffled(sorted(table))), key=unevenness))
