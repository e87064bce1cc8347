"""Counts made apart from the scheduler's own, so that it does not mark its own work."""

from collections import Counter
from itertools import combinations


def tables_of(rounds):
    return [table for round_ in rounds for table in round_.tables]


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables):
    return sum(count - 1 for count in meetings(tables).values())


def team_meetings(tables, teams):
    pairs = (pair for table in tables for pair in combinations(table, 2))
    return sum(teams.get(one, "neither") == teams.get(other) for one, other in pairs)


def wind_gap(tables):
    winds = {}
    for table in tables:
        for wind, player in enumerate(table):
            winds.setdefault(player, [0] * 4)[wind] += 1
    return max(max(counts) - min(counts) for counts in winds.values())


def teams_of(players, size):
    return {player: index // size for index, player in enumerate(players)}


def assert_everyone_placed(rounds, players):
    for round_ in rounds:
        assert [len(table) for table in round_.tables] == [4] * (len(players) // 4)
        placed = [player for group in (*round_.tables, round_.byes) for player in group]
        assert sorted(placed) == sorted(players)


def assert_byes_rotate(rounds, players):
    byes, last = dict.fromkeys(players, 0), set()
    for round_ in rounds:
        for player in round_.byes:
            byes[player] += 1
        assert max(byes.values()) - min(byes.values()) <= 1
        assert last.isdisjoint(round_.byes)
        last = set(round_.byes)
