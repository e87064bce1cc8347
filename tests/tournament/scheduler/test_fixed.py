import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournament.scheduler.checks import (
    assert_byes_rotate,
    assert_everyone_placed,
    meetings,
    repeats,
    tables_of,
    team_meetings,
    teams_of,
    wind_gap,
)
from tournament.refusal import Refusal
from tournament.scheduler import fixed
from tournament.scheduler.fixed import plan_rounds

TARGETS = [(16, 5), (20, 5), (24, 6), (28, 7), (32, 8), (32, 10), (40, 10), (64, 10), (128, 10)]
TARGETS += [(200, 12)]
NEARBY = [(18, 5), (19, 5), (22, 6), (25, 7), (30, 8), (31, 10), (33, 10), (42, 10), (511, 12)]


@pytest.fixture(scope="class")
def _little_effort():
    """What must hold of every schedule does not depend on how long the search ran."""
    with pytest.MonkeyPatch.context() as patch:
        for effort in ("SEARCH_EFFORT", "PATTERN_EFFORT", "POLISH_EFFORT"):
            patch.setattr(fixed, effort, getattr(fixed, effort) // 100)
        yield


def sound_plan(players, rounds, **options):
    plan = plan_rounds(players, rounds, **options)
    assert len(plan) == rounds
    assert_everyone_placed(plan, players)
    assert_byes_rotate(plan, players)
    assert all(wind_gap(tables_of(plan[:played])) <= 1 for played in range(1, rounds + 1))
    return tables_of(plan)


@pytest.mark.parametrize(("players", "rounds"), TARGETS + NEARBY)
def test_nobody_meets_twice(players, rounds):
    assert repeats(sound_plan(range(1, players + 1), rounds, seed=3)) == 0


@pytest.mark.parametrize(("players", "rounds", "least", "most"), [(16, 8, 72, 2), (8, 7, 56, 3)])
def test_repeats_that_cannot_be_avoided_are_shared_out(players, rounds, least, most):
    tables = sound_plan(range(players), rounds, seed=3)
    assert (repeats(tables), max(meetings(tables).values())) == (least, most)


@pytest.mark.parametrize(
    ("players", "rounds", "size"), [(16, 4, 4), (32, 9, 4), (28, 7, 7), (24, 6, 2), (128, 10, 32)]
)
def test_team_mates_never_meet_and_nobody_meets_twice(players, rounds, size):
    teams = teams_of(range(players), size)
    tables = sound_plan(range(players), rounds, seed=3, teams=teams)
    assert (team_meetings(tables, teams), repeats(tables)) == (0, 0)


def test_the_seed_decides_and_the_order_of_the_players_does_not():
    plan = plan_rounds(range(26), 6, seed=1)
    assert plan == plan_rounds(range(25, -1, -1), 6, seed=1)
    assert plan != plan_rounds(range(26), 6, seed=2)


@pytest.mark.usefixtures("_little_effort")
class TestAnyField:
    @settings(derandomize=True, deadline=None, max_examples=60)
    @given(st.integers(4, 45), st.integers(1, 14), st.integers())
    def test_gets_a_sound_schedule(self, players, rounds, seed):
        sound_plan(range(7, 7 + 3 * players, 3), rounds, seed=seed)

    @settings(derandomize=True, deadline=None, max_examples=30)
    @given(st.integers(8, 40), st.integers(1, 10), st.data())
    def test_parts_teams_that_have_no_more_players_than_there_are_tables(self, count, rounds, data):
        teams = teams_of(range(count - 1), data.draw(st.integers(2, count // 4)))
        assert team_meetings(sound_plan(range(count), rounds, seed=1, teams=teams), teams) == 0

    def test_spreads_a_team_too_large_to_part(self):
        teams = dict.fromkeys(range(5), 1)
        assert team_meetings(sound_plan(range(16), 3, seed=1, teams=teams), teams) == 3


@pytest.mark.parametrize(
    ("players", "rounds", "message"),
    [
        (3, 5, "4 to 512 players, not 3"),
        (513, 5, "4 to 512 players, not 513"),
        (16, 0, "1 to 40 rounds, not 0"),
        (16, 41, "1 to 40 rounds, not 41"),
    ],
)
def test_a_size_out_of_range_is_refused(players, rounds, message):
    with pytest.raises(Refusal, match=message):
        plan_rounds(range(players), rounds, seed=1)


def test_a_player_listed_twice_is_a_fault():
    with pytest.raises(ValueError, match="twice"):
        plan_rounds([1, 2, 3, 4, 4], 1, seed=1)
