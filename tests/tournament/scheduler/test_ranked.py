from statistics import median

import pytest

from benchmarks.seating import SWISS, run_swiss
from tests.tournament.scheduler.checks import (
    assert_byes_rotate,
    assert_everyone_placed,
    repeats,
    tables_of,
    team_meetings,
    teams_of,
    wind_gap,
)
from tournament.refusal import Refusal
from tournament.scheduler.lottery import draw_byes
from tournament.scheduler.numbering import seat_listed
from tournament.scheduler.ranked import rank_round, swiss_round
from tournament.scheduler.rounds import Round, bye_candidates

BOTH = pytest.mark.parametrize("seat", [swiss_round, rank_round])


def played(seat, ranking, rounds, teams=None):
    past = []
    for seed in range(rounds):
        past.append(seat(ranking, past, seed=seed, teams=teams))
    assert_everyone_placed(past, ranking)
    return past


def test_by_rank_seats_the_standings_in_fours_with_turning_winds():
    rounds = played(rank_round, [8, 3, 5, 1, 7, 2, 6, 4], 4)
    assert [set(table) for table in tables_of(rounds)] == [{8, 3, 5, 1}, {7, 2, 6, 4}] * 4
    assert wind_gap(tables_of(rounds)) == 0


def test_by_rank_bends_no_more_than_it_must_to_part_team_mates():
    tables = rank_round(range(12), [], seed=1, teams={2: 1, 3: 1}).tables
    assert list(map(sorted, tables)) == [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 11]]


def test_swiss_is_by_rank_among_strangers():
    past = [Round(tuple(tuple(range(start, 16, 4)) for start in range(4)))]
    tables = swiss_round(range(16), past, seed=1).tables
    assert list(map(sorted, tables)) == [list(range(top, top + 4)) for top in (0, 4, 8, 12)]


def test_the_first_swiss_round_is_drawn_by_lot():
    draws = [swiss_round(range(16), [], seed=seed).tables for seed in range(5)]
    assert len({frozenset(map(frozenset, tables)) for tables in draws}) == 5


def test_swiss_avoids_repeats_when_the_standings_do_not_move():
    assert repeats(tables_of(played(swiss_round, range(16), 2))) == 0


def test_swiss_keeps_a_short_event_close_and_free_of_repeats():
    run = run_swiss(32, 4, seed=1)
    assert run.quality.repeats <= 1
    assert run.width < 9
    assert run.quality.wind_spread <= 2


@BOTH
@pytest.mark.parametrize("players", [5, 7, 10])
def test_byes_rotate_by_a_draw_that_can_be_repeated(seat, players):
    rounds = played(seat, range(players), 8)
    assert_byes_rotate(rounds, range(players))
    candidates = bye_candidates(range(players), rounds[:7])
    assert rounds[7].byes == draw_byes(candidates, players % 4, fair=True, seed=7)


@BOTH
def test_a_round_is_the_same_whatever_ids_its_players_have(seat):
    def seated(ids):
        past = [Round((tuple(ids[:4]), tuple(ids[4:8])), tuple(ids[8:]))]
        round_ = seat_listed(seat, ids[:0:-1], past, seed=3, teams={ids[1]: 1, ids[2]: 1})
        return [[ids.index(player) for player in group] for group in (*round_.tables, round_.byes)]

    assert seated(list(range(1, 11))) == seated(list(range(507, 577, 7)))


@BOTH
@pytest.mark.parametrize(("players", "size"), [(16, 4), (64, 16)])
def test_teams_that_fill_the_standings_in_blocks_are_parted(seat, players, size):
    teams = teams_of(range(players), size)
    assert team_meetings(tables_of(played(seat, range(players), 2, teams)), teams) == 0


@BOTH
def test_too_few_players_are_refused(seat):
    with pytest.raises(Refusal, match="not 3"):
        seat([1, 2, 3], [], seed=1)


@pytest.mark.soak
@pytest.mark.parametrize(("size", "target"), SWISS.items())
def test_swiss_meets_its_targets(size, target):
    runs = [run_swiss(*size, seed) for seed in range(1, 6)]
    assert median(run.quality.repeats for run in runs) <= target[0]
    assert median(run.width for run in runs) <= target[1]
