import pytest

from tests.tournament.scheduler.checks import (
    assert_byes_rotate,
    assert_everyone_placed,
    repeats,
    tables_of,
    wind_gap,
)
from tournament.refusal import Refusal
from tournament.scheduler.fixed import plan_rounds


def replan(plan, played, players):
    past, planned = plan[:played], plan[played:]
    rest = plan_rounds(players, len(planned), seed=9, past=past, planned=planned)
    assert_everyone_placed(rest, players)
    return past + rest


@pytest.mark.parametrize("players", [32, 31])
def test_the_same_field_keeps_its_plan(players):
    plan = plan_rounds(range(players), 10, seed=1)
    assert replan(plan, 3, range(players)) == plan


def test_a_newcomer_takes_the_seats_of_a_drop_out():
    plan = plan_rounds(range(32), 10, seed=1)
    expected = [{99 if p == 0 else p for p in table} for table in tables_of(plan[3:])]
    whole = replan(plan, 3, [*range(1, 32), 99])
    assert [set(table) for table in tables_of(whole[3:])] == expected
    assert wind_gap(tables_of(whole)) <= 1


def test_a_drop_out_from_a_tight_schedule_costs_no_repeats():
    whole = replan(plan_rounds(range(32), 10, seed=1), 3, range(1, 32))
    assert repeats(tables_of(whole)) == 0
    assert_byes_rotate(whole, range(1, 32))
    assert wind_gap(tables_of(whole)) <= 1


@pytest.mark.parametrize("now", [range(4, 48), range(49), range(3, 55), range(60)])
def test_a_changed_field_is_seated_without_repeats(now):
    whole = replan(plan_rounds(range(48), 6, seed=1), 2, now)
    assert repeats(tables_of(whole)) == 0
    assert set(whole[2].byes) <= set(range(48)), "latecomers play straight away"


def test_byes_go_on_rotating_without_the_old_plan():
    past = plan_rounds(range(43), 3, seed=1)
    whole = past + plan_rounds(range(43), 3, seed=2, past=past)
    assert_byes_rotate(whole, range(43))
    assert repeats(tables_of(whole)) == 0


def test_rounds_played_count_towards_the_limit():
    with pytest.raises(Refusal, match="not 41"):
        plan_rounds(range(16), 37, seed=1, past=plan_rounds(range(16), 4, seed=1))
