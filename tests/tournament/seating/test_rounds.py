import json

import pytest

from scoring.actions.rounds import take_back_round
from tests.cast import STAFF, enter, refused, ron
from tests.tournament.seating.floor import (
    BY,
    club,
    finish,
    later,
    move,
    plan,
    players_of,
    start_next,
    tournament,
)
from tournament.actions import planning
from tournament.actions.planning import replan, supply_schedule
from tournament.actions.players import add_players
from tournament.actions.rounds import start_round, swap_in_round
from tournament.actions.tables import set_table_open
from tournament.queries.rounds import as_planned, field_of, played_rounds
from tournament.scheduler.fixed import plan_rounds
from tournament.scheduler.quality import Quality

pytestmark = pytest.mark.django_db


def whole(event):
    return Quality.of(played_rounds(event) + as_planned(event.rounds.all()))


def test_a_whole_schedule_is_played_with_no_repeats():
    event = tournament(16)
    for each in plan(event, 5):
        games = start_next(event)
        assert [players_of(game) for game in games] == each.tables
        finish(*games)
    assert (whole(event).repeats, whole(event).wind_spread, event.games.count()) == (0, 1, 20)


def test_the_logged_seed_repeats_the_schedule_of_the_command():
    tournament(3, name="Takes the first ids")
    event = tournament(13)
    rounds, field = plan(event, 3, seed=42), field_of(event)
    expected = plan_rounds(range(1, 14), 3, seed=event.draws.get().seed)
    assert [each.tables for each in rounds] == [
        [[field[number - 1] for number in table] for table in each.tables] for each in expected
    ]


def test_byes_rotate():
    event = tournament(5)
    for _ in plan(event, 5):
        finish(*start_next(event))
    assert sorted(event.byes.values_list("player", flat=True)) == field_of(event)


def test_a_drop_out_and_late_arrivals_re_plan_only_the_rounds_to_come():
    event = tournament(12)
    first = plan(event, 3)[0]
    finish(*start_next(event))
    gone = first.tables[0][0]
    move(event, gone, "gone")
    add_players(event, ["Late", "Later"], **BY)
    with refused("player_absent"):
        start_next(event)
    replan(event, seed=1, **BY)
    played, *to_come = event.rounds.all()
    assert played.tables == first.tables
    assert [each.players for each in to_come] == [set(field_of(event))] * 2
    assert gone not in players_of(*start_next(event))


def test_those_expected_are_planned_for_unless_staff_leave_them_out():
    event = tournament(8)
    late = add_players(event, "ABCD", attendance="expected", **BY)
    assert len(plan(event, 2)[0].tables) == 3
    replan(event, present_only=True, **BY)
    assert len(start_next(event)) == 2
    assert late[0].pk not in field_of(event)


def test_a_substitute_can_sit_in_from_the_start():
    event = tournament(4)
    (first,) = plan(event, 1)
    absent = first.tables[0][2]
    move(event, absent, "gone")
    (game,) = start_round(first, substitutes={absent: "Stand-in"}, **BY)
    assert [seat.substitute for seat in game.seats.all()] == ["", "", "Stand-in", ""]
    assert event.players.get(pk=absent).attendance == "gone"
    assert absent not in played_rounds(event)[0].tables[0]


def test_rounds_start_once_in_order_and_with_enough_tables():
    event = tournament(8)
    first, second = plan(event, 2)
    with refused("round_not_due"):
        start_round(second, **BY)
    games = start_next(event)
    with refused("stale_proposal"):
        start_round(first, **BY)
    with refused("round_in_play"):
        start_round(second, **BY)
    finish(*games)
    set_table_open(event.tables.first(), False, **BY)
    with refused("too_few_tables"):
        start_round(second, **BY)


def test_a_swap_changes_one_round_and_makes_the_old_plan_stale():
    event = tournament(5)
    seen, second = plan(event, 2)
    swap_in_round(event.rounds.first(), seen.byes[0], seen.tables[0][0], **BY)
    assert [each.byes for each in event.rounds.all()] == [seen.tables[0][:1], second.byes]
    with refused("stale_proposal"):
        start_round(seen, **BY)
    with refused("pick_two"):
        swap_in_round(second, second.byes[0], second.byes[0], **BY)


def test_later_rounds_can_be_of_another_kind():
    event = tournament(8)
    plan(event, 3)
    plan(event, 2, method="swiss", first=3)
    assert [each.method for each in event.rounds.all()] == ["schedule"] * 2 + ["swiss"] * 2
    with refused("bad_first_round"):
        plan(event, 1, first=6)
    with refused("bad_method"):
        plan(event, 1, method="supplied")
    with refused("not_fixed"):
        plan(club(8), 1)


def test_a_plan_is_dropped_if_the_field_changed_during_the_search(monkeypatch):
    event = tournament(9)

    def interrupted(players, *arguments, **options):
        move(event, players[0], "gone")
        return plan_rounds(players, *arguments, **options)

    monkeypatch.setattr(planning, "plan_rounds", interrupted)
    with refused("field_changed"):
        plan(event, 2)
    assert not event.rounds.exists()


def test_a_start_can_be_taken_back_until_a_hand_is_entered():
    event = tournament(5)
    plan(event, 1)
    start_next(event)
    take_back_round(event, reason="Too early", **BY)
    assert (played_rounds(event), event.players.free().count()) == ([], 5)
    plan(event, 2)
    enter(start_next(event)[0], ron(0, 1))
    with refused("round_played"):
        take_back_round(event, reason="Too late", actor=STAFF, now=later(5))


WRITTEN = [
    "4 3 2 1\n\n2 3 4 5",
    "Round 1\n4-3-2-1\nRound 2\n2,3,4,5\n",
    "第1回戦\r\n４　３　２　１\r\n\r\n第2回戦\r\nplayer02、Player 03、PLAYER 04、5",
    "Player 04\tPlayer 03\tPlayer 02\tPlayer 01\n\t\t\t\n2\t3\t4\t5",
    json.dumps({"rounds": [{"tables": [[4, 3, 2, 1]]}, {"tables": [[2, 3, 4, 5]], "byes": [1]}]}),
]


@pytest.mark.parametrize("text", WRITTEN)
def test_a_schedule_is_pasted_by_names_or_numbers(text):
    event = tournament(5)
    a, b, c, d, e = field_of(event)
    rounds = supply_schedule(event, text, **BY)
    assert [(r.tables, r.byes) for r in rounds] == [([[d, c, b, a]], [e]), ([[b, c, d, e]], [a])]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 2 3", "table_size"),
        ("1,2,3,Nobody", "schedule_unknown_player"),
        ("1,2,3,Player 01", "schedule_seated_twice"),
        ("", "round_count"),
        ("{", "schedule_unreadable"),
        ("x" * 200_000, "text_too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_schedule_is_refused(text, code):
    with refused(code):
        supply_schedule(tournament(5), text, **BY)
