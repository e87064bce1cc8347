"""Even out the starting winds of many tables at once, without changing who meets whom."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from tournament.scheduler.history import History, Table, as_table


def balance_winds(tables: Sequence[Sequence[int]], history: History) -> list[Table]:
    """Reorder each table. The tables come in order of play.

    With no history this is an edge colouring of a bipartite graph, and always exact: each run of
    four games gives a player every wind once, so counts are within 1 wherever the event stops.
    A history can make that impossible, and then the totals come as close as the swaps reach.
    """
    before = {player: history.winds(player) for table in tables for player in table}
    games = Counter({player: sum(counts) for player, counts in before.items()})
    first_runs = {(player, games[player] // 4): counts for player, counts in before.items()}
    runs = []
    for table in tables:
        runs.append([(player, games[player] // 4) for player in table])
        games.update(table)
    _even_out(runs, first_runs)
    seated = [[player for player, _ in table] for table in runs]
    _even_out(seated, before)
    return [as_table(table) for table in seated]


def _even_out[Key: Hashable](tables: list[list[Key]], before: Mapping[Key, list[int]]) -> None:
    seats: dict[Key, list[list[Key]]] = {}
    counts: dict[Key, list[int]] = {}
    for table in tables:
        for wind, key in enumerate(table):
            seats.setdefault(key, []).append(table)
            counts.setdefault(key, list(before.get(key, (0, 0, 0, 0))))[wind] += 1
    winds = [(much, little) for much in range(4) for little in range(4)]
    improved = True
    while improved:
        improved = False
        for key, own in counts.items():
            for much, little in winds:
                if own[much] - own[little] < 2:
                    continue
                for table in _chain(key, much, little, seats, counts):
                    for holder, step in ((table[much], 1), (table[little], -1)):
                        counts[holder][much] -= step
                        counts[holder][little] += step
                    table[much], table[little] = table[little], table[much]
                    improved = True


def _chain[Key: Hashable](
    start: Key,
    much: int,
    little: int,
    seats: Mapping[Key, list[list[Key]]],
    counts: Mapping[Key, list[int]],
) -> list[list[Key]]:
    """Tables whose swaps pass the wind `much` along from `start` to someone with room for it."""
    reached_by: dict[Key, list[Key]] = {start: []}
    queue = [start]
    for key in queue:
        if counts[key][little] > counts[key][much]:
            chain = []
            while table := reached_by[key]:
                chain.append(table)
                key = table[much]
            return chain
        for table in seats[key]:
            if table[much] == key and table[little] not in reached_by:
                reached_by[table[little]] = table
                queue.append(table[little])
    return []
