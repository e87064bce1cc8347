from datetime import timedelta

import pytest

from scoring.actions.corrections import correct_hand
from scoring.actions.entry import record_hand
from scoring.actions.status import call_referee, reopen_game, restore_game, set_dispute, void_game
from taikai.addresses import LAN_AT_START
from tests.cast import (
    NIGHT,
    NOBODY_TENPAI,
    at,
    enter,
    make_event,
    paper,
    play_paper_game,
    ron,
    start_game,
)
from tests.taikai.organiser.conftest import BY, press, queries_for, text, url
from tournament.actions.players import add_players
from tournament.actions.visibility import freeze_standings
from tournament.editing import Actor

CALM = "Nothing needs attention."
BUST = ron(1, 0, han=13)
TABLE = Actor("Table 1", is_table_link=True)


@pytest.fixture
def desk(staff_client):
    return lambda: text(staff_client.get(url("desk")))


def test_a_referee_call_and_a_dispute_are_settled_from_the_desk(event, staff_client, desk):
    game = start_game(event)
    assert CALM in desk()
    call_referee(game, **BY)
    set_dispute(game, "Who dealt in?", **BY)
    assert "Table 1 calls a referee Since 23:00." in desk()
    assert "Table 1 is disputed Who dealt in?" in press(staff_client, "answer_call", 1)
    assert CALM in press(staff_client, "settle_dispute", 1)


def test_only_the_result_that_was_shown_is_confirmed(event, staff_client, desk):
    game = start_game(event)
    enter(game, BUST, actor=TABLE)
    assert "Game 1 is waiting to be confirmed Player 01 −7,000 · Player 02 57,000" in desk()
    game.refresh_from_db()
    for stale in game.revision - 1, "":
        assert "Someone else has changed" in press(staff_client, "confirm_game", 1, revision=stale)
    assert CALM in press(staff_client, "confirm_game", 1, revision=game.revision)
    assert event.results.current().count() == 4


def test_late_entries_misfits_and_corrections_are_listed(event, desk):
    game = start_game(event)
    enter(game, NOBODY_TENPAI, NOBODY_TENPAI, BUST)
    record_hand(game, NOBODY_TENPAI, key="late", after=game.last_key, **BY)
    correct_hand(game, 1, BUST, reason="misheard", **BY)
    page = desk()
    assert "Game 1 has an entry to review" in page
    assert "Game 1 needs mending" in page
    assert "Game 1 · Game corrected 23:00 · staff · misheard" in page


def test_a_game_left_without_an_end_needs_mending(event, desk):
    reopen_game(play_paper_game(event), **BY)
    abandoned = start_game(event)
    void_game(abandoned, reason="a slip", **BY)
    restore_game(abandoned, **BY)
    page = desk()
    assert "Game 1 needs mending It was reopened" in page
    assert "Game 2 needs mending Its players have got up" in page


def test_a_table_goes_quiet_sooner_once_it_has_entered_a_hand(event, desk, time_machine):
    enter(start_game(event), NOBODY_TENPAI)
    start_game(event, table=2)
    time_machine.shift(timedelta(minutes=19))
    assert CALM in desk()
    time_machine.shift(timedelta(minutes=1))
    assert "Table 1 has gone quiet Nothing has been entered for 20 minutes." in desk()
    assert "Table 2 has gone quiet" not in desk()
    time_machine.shift(timedelta(minutes=70))
    assert "Table 2 has gone quiet" in desk()


def test_a_seventeenth_player_asks_for_the_prizes_again(event, organiser_client, desk):
    add_players(event, ["Late"], **BY)
    assert "set for 16 players, and the field is now 17. Tell an organiser" in desk()
    assert url("prizes") in organiser_client.get(url("desk")).text
    press(organiser_client, "prizes", prizes="50,000\n３００００")
    assert CALM in desk()


def test_a_phone_with_another_time_raises_a_warning_until_it_agrees(staff_client, desk):
    staff_client.post(url("report_clock"), {"seconds": -420})
    assert "It is 7 min away from the device of staff" in desk()
    assert staff_client.post(url("report_clock"), {"seconds": "soon"}).status_code == 400
    staff_client.post(url("report_clock"), {"seconds": 2})
    assert CALM in desk()


@pytest.mark.parametrize(
    ("found", "said"),
    [(["192.168.1.9"], "is now 192.168.1.9"), ([], "the server is on no network")],
)
def test_a_changed_address_is_shown(desk, monkeypatch, found, said):
    monkeypatch.setenv(LAN_AT_START, "192.168.1.5")
    monkeypatch.setattr("taikai.addresses._addresses", lambda period: found)
    assert said in desk()


def test_a_message_that_failed_is_shown_with_its_cause(event, desk):
    times = {"queued_at": NIGHT, "next_try_at": NIGHT}
    event.messages.create(channel="webhook", topic="test", error="Refused.", **times)
    assert "1 message has not gone out Webhook: Refused." in desk()


def test_staff_see_the_leaders_through_a_freeze(event, desk):
    freeze_standings(event, **BY)
    play_paper_game(event)
    assert "Standings Staff only 1 Player 01 +42" in desk()


def test_the_end_of_the_timetable_asks_to_close_once_all_is_settled(event, desk, time_machine):
    game = start_game(event, now=at(2, 21, 50))
    time_machine.move_to(at(2, 22, 10))
    assert "Ready to close" not in desk()
    enter(game, paper(), now=at(2, 22, 10))
    assert "Ready to close" in desk()


def test_a_large_hall_is_a_grid_of_table_numbers(event, desk):
    add_players(event, [f"Guest {number}" for number in range(52)], **BY)
    games = [start_game(event, table) for table in range(1, 18)]
    enter(games[1], NOBODY_TENPAI)
    assert "Tables in play 1 East 1 2 East 2 3 East 1" in desk()


def test_the_desk_takes_no_more_queries_for_more_tables(event, staff_client):
    play_paper_game(event)
    call_referee(start_game(event), **BY)
    few = queries_for(staff_client, url("desk"))
    for table in 2, 3:
        call_referee(start_game(event, table), actor=TABLE, now=NIGHT)
    assert queries_for(staff_client, url("desk")) == few


def test_a_failing_backup_is_shown(desk, monkeypatch):
    monkeypatch.setattr("taikai.operations.snapshots.routine.is_failing", True)
    assert "The automatic backup is failing" in desk()


@pytest.mark.parametrize(
    ("kind", "chips", "clock"), [("club", True, False), ("tournament", False, True)]
)
def test_the_checklist_fits_the_kind_of_event(organiser, organiser_client, kind, chips, clock):
    make_event(kind, organiser=organiser)
    page = text(organiser_client.get(url("desk")))
    assert ("Give chips a value" in page, "Set the round clock" in page) == (chips, clock)
