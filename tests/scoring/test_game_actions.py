"""Marks, seats, start times, status, adjustments, held entries and paper games."""

import pytest

from scoring.actions.adjustments import adjust_points, withdraw_adjustment
from scoring.actions.corrections import correct_hand, stop_game, undo_hand
from scoring.actions.entry import record_hand
from scoring.actions.held import accept_held, dismiss_held
from scoring.actions.marks import mark_hand
from scoring.actions.paper import record_paper_game
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start, drop_dice
from scoring.actions.status import (
    answer_referee_call,
    call_referee,
    reopen_game,
    restore_game,
    set_dispute,
    void_game,
)
from scoring.queries.standings import standings
from scoring.sheet import lines_of, state_of
from tests.cast import NIGHT, STAFF, TO_LAST_HAND, at, enter, paper, refused, ron, start_game
from tournament.actions.events import set_rules
from tournament.audience import Audience

BY = {"actor": STAFF, "now": at(2, 21)}
SPECIAL = at(2, 13)
SCORES = [40600, 29500, 20400, 9500]


@pytest.fixture
def game(event):
    return start_game(event)


def seated(game):
    return list(game.seats.values_list("player", flat=True))


def totals(event):
    event.refresh_from_db()
    return {row.player_id: row.points for row in standings(Audience.staff(event)) if row.points}


def test_marks_belong_to_one_hand(event):
    game = start_game(event, now=SPECIAL)
    mark_hand(game, {"dice": 9, "reroll": 6, "riichi": [2, 1], "dead": []}, after="", **BY)
    assert game.marks == {"dice": 9, "reroll": 6, "riichi": [1, 2]}
    enter(game, {"outcome": "transfer", "from": 0, "to": 1, "amount": 100})
    assert game.marks["dice"] == 9
    enter(game, ron(1, 2, dice=4))
    with refused("hand_over"):
        mark_hand(game, {"riichi": [0]}, after="", **BY)
    assert game.marks == {}
    with refused("dice_not_in_force"):
        mark_hand(game, {"dice": 5, "reroll": 6}, after=game.last_key, **BY)


@pytest.mark.parametrize(
    ("marks", "code"),
    [({"dice": 9}, "dice_not_in_force"), ({"stop": True}, "malformed"), ([1], "malformed")],
)
def test_bad_marks_are_refused(game, marks, code):
    with refused(code):
        mark_hand(game, marks, after="", **BY)


def test_swapped_names_leave_the_scores_with_the_seats(event, game):
    enter(game, paper())
    a, b, c, d = seated(game)
    correct_seats(game, [b, a, c, d], **BY)
    assert totals(event) == {b: 420, a: 40, c: -150, d: -310}


def test_hands_can_follow_their_players_to_other_winds(game):
    enter(game, ron(1, 2, riichi=[1]))
    a, b, c, d = seated(game)
    correct_seats(game, [b, c, a, d], hands_follow=True, **BY)
    assert lines_of(game)[0].data == ron(0, 1, riichi=[0])
    assert state_of(game).scores == (26500, 23500, 25000, 25000)


def test_a_provisional_result_moves_to_the_right_player(event, game):
    enter(game, paper())
    reopen_game(game, **BY)
    a, b, c, d = seated(game)
    other = event.players.last().pk
    correct_seats(game, [b, other, c, d], hands_follow=True, **BY)
    assert totals(event) == {other: 420, b: 40, c: -150, d: -310}
    assert game.provisional
    assert event.players.free().filter(pk__in=[a, other]).count() == 2


def test_players_at_the_wrong_tables_trade_places_only_on_request(event, game):
    second = start_game(event, 2)
    (a, *ours), (b, *theirs) = seated(game), seated(second)
    with refused("already_seated"):
        correct_seats(game, [b, *ours], **BY)
    correct_seats(game, [b, *ours], exchange=True, **BY)
    assert (seated(game), seated(second)) == ([b, *ours], [a, *theirs])


def test_a_start_time_brings_its_multiplier_but_not_rules_edited_since(event, game):
    enter(game, paper())
    set_rules(event, event.ruleset.overridden({"uma": [30, 10, -10, -30]}), **BY)
    correct_start(game, at(2, 16), **BY)
    assert totals(event)[seated(game)[0]] == 840
    with refused("start_in_future"):
        correct_start(game, at(2, 21, 1), **BY)


def test_dice_are_flagged_moving_into_a_special_window_and_kept_moving_out(game):
    enter(game, ron(1, 2))
    correct_start(game, SPECIAL, **BY)
    assert (lines_of(game)[0].data, game.misfits) == (ron(1, 2, dice=None), [])
    enter(game, ron(1, 2, dice=9, reroll=5))
    correct_start(game, NIGHT, **BY)
    assert game.misfits == [2]
    drop_dice(game, **BY)
    assert ([line.data for line in lines_of(game)], game.misfits) == ([ron(1, 2)] * 2, [])
    with refused("no_stray_dice"):
        drop_dice(game, **BY)


def test_reopening_takes_back_only_the_stop(event, game):
    with refused("not_finished"):
        reopen_game(game, **BY)
    enter(game, *TO_LAST_HAND, ron(3, 0))
    stop_game(game, game.last_key, **BY)
    counted, following = totals(event), start_game(event)
    reopen_game(game, **BY)
    assert (game.status, game.entry_count, game.provisional) == ("running", 8, True)
    assert totals(event) == counted
    assert list(event.games.filter(released_at=None)) == [following]


@pytest.mark.parametrize("provisional", [False, True])
def test_a_void_game_comes_back_as_it_was(event, game, provisional):
    enter(game, paper())
    if provisional:
        undo_hand(game, game.last_key, **BY)
    counted = totals(event)
    void_game(game, reason="Wrong table", **BY)
    assert totals(event) == {}
    with refused("game_void"):
        correct_hand(game, 1, paper(), **BY)
    restore_game(game, **BY)
    assert (totals(event), game.provisional) == (counted, provisional)
    with refused("not_void"):
        restore_game(game, **BY)


def test_voiding_a_running_game_frees_its_players(event, game):
    with refused("reason_required"):
        void_game(game, reason=" ", **BY)
    void_game(game, reason="Fire alarm", **BY)
    assert event.players.free().count() == 16


def test_disputes_and_calls_move_the_revision_once(game):
    first = game.revision
    for _ in range(2):
        set_dispute(game, "Who dealt in?", **BY)
        call_referee(game, **BY)
    enter(game, ron(1, 2))
    assert (game.dispute, game.referee_called_at) == ("Who dealt in?", BY["now"])
    for _ in range(2):
        answer_referee_call(game, **BY)
    assert (game.referee_called_at, game.revision) == (None, first + 4)
    with refused("reason_too_long"):
        set_dispute(game, "x" * 301, **BY)


def test_a_penalty_counts_until_it_is_withdrawn(event, game):
    enter(game, paper())
    player = seated(game)[0]
    penalty = adjust_points(event, player, -105, reason="Late", **BY)
    assert totals(event)[player] == 315
    withdraw_adjustment(penalty, **BY)
    assert totals(event)[player] == 420
    with refused("withdrawn"):
        withdraw_adjustment(penalty, **BY)
    with refused("bad_adjustment"):
        adjust_points(event, player, 0, reason="Late", **BY)
    with refused("unknown_player"):
        adjust_points(event, 0, 10, reason="Late", **BY)


@pytest.mark.parametrize(
    ("where", "winners"),
    [({}, [1, 2]), ({"number": 1}, [2, 1]), ({"number": 1, "replace": True}, [2])],
)
def test_a_held_entry_is_appended_inserted_or_put_in_place(game, where, winners):
    enter(game, ron(1, 3))
    held = record_hand(game, ron(2, 3), key="b", after="", **BY)
    accept_held(held, **where, **BY)
    assert [line.data["wins"][0]["winner"] for line in lines_of(game)] == winners
    with refused("not_held"):
        dismiss_held(held, **BY)


def test_a_phone_goes_on_after_its_twin(game):
    enter(game, ron(1, 3))
    record_hand(game, ron(1, 3), key="b", after="", **BY)
    assert record_hand(game, ron(2, 3), key="c", after="b", **BY).status == "saved"


def test_a_paper_game_counts_once_and_takes_no_seat(event, game):
    players = seated(game)
    for _ in range(2):
        kept = record_paper_game(event, players, SCORES, started_at=at(2, 20), key="k", **BY)
    assert (kept.number, kept.status, totals(event)[players[0]]) == (2, "finished", 1680)
    assert event.players.free().count() == 12
    with refused("key_reused"):
        record_paper_game(event, players[::-1], SCORES, started_at=NIGHT, key="k", **BY)
    with refused("wrong_total"):
        record_paper_game(event, players, [100] * 4, started_at=NIGHT, **BY)
    assert event.games.count() == 2
