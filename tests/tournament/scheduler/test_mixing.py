from itertools import combinations

import pytest

from tests.tournament.scheduler.checks import meetings, repeats, team_meetings, teams_of, wind_gap
from tournament.scheduler.history import History
from tournament.scheduler.mixing import assign_winds, mix_tables


def fewest_meetings(players, met):
    if not players:
        return 0
    return min(
        sum(met[frozenset(pair)] for pair in combinations((players[0], *mates), 2))
        + fewest_meetings([player for player in players[1:] if player not in mates], met)
        for mates in combinations(players[1:], 3)
    )


def mixed(players, times, teams=None):
    played = []
    for seed in range(times):
        played += mix_tables(players, History.of(played), seed=seed, teams=teams)
    return played


@pytest.mark.parametrize("times", range(1, 7))
def test_a_small_pool_gets_the_best_tables_there_are(times):
    pool, played = list(range(3, 15)), mixed(range(16), times)
    tables = mix_tables(pool, History.of(played), seed=times)
    met = meetings(played)
    assert sorted(player for table in tables for player in table) == pool
    assert sum(met[pair] for pair in meetings(tables)) == fewest_meetings(pool, met)


def test_a_large_pool_has_no_repeats():
    assert repeats(mixed(range(512), 3)) == 0


@pytest.mark.parametrize("size", [2, 4])
def test_parting_team_mates_outranks_new_faces(size):
    teams = teams_of(range(16), size)
    assert team_meetings(mixed(range(16), 10, teams), teams) == 0


def test_winds_stay_even():
    assert wind_gap(mixed(range(4), 7)) == 1
    assert wind_gap(mixed(range(16), 24)) <= 2


def test_the_seed_decides_and_the_order_of_the_pool_does_not():
    history = History.of(mixed(range(16), 2))
    tables = mix_tables(range(16), history, seed=1)
    assert tables == mix_tables(range(15, -1, -1), history, seed=1)
    assert tables != mix_tables(range(16), history, seed=2)


def test_an_empty_pool_has_no_tables():
    assert mix_tables([], History.of([]), seed=1) == []


@pytest.mark.parametrize("players", [[1, 2, 3], [1, 2, 3, 3]])
def test_a_pool_that_cannot_fill_tables_is_a_fault(players):
    with pytest.raises(ValueError, match="in fours"):
        mix_tables(players, History.of([]), seed=1)


def test_a_table_built_by_hand_gets_the_winds_that_are_due():
    history = History.of([(1, 2, 3, 4), (2, 3, 4, 1), (3, 4, 1, 2)])
    assert assign_winds([1, 2, 3, 4], history, seed=5) == (4, 1, 2, 3)
