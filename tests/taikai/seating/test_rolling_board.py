from functools import partial

import pytest
from django.urls import reverse

from tests.cast import enter, ron
from tests.taikai.seating.pages import press, url, words
from tests.tournament.seating.floor import BY, finish, players_of, propose, seated, start
from tournament.actions.players import add_players


@pytest.fixture
def tap(staff_client, event):
    return partial(press, staff_client, event)


@pytest.fixture
def proposal(event):
    add_players(event, ["Extra"], **BY)
    return propose(event)


def test_confirming_starts_the_tables_and_a_second_tap_is_told_why_not(tap, event, proposal):
    assert tap("confirm").count("Playing at table") == 16
    assert "has already started" in tap("confirm", proposal=proposal.pk)
    assert event.games.count() == 4


def test_a_button_goes_back_to_its_page_within_the_event(staff_client, event, proposal):
    def after(back):
        return staff_client.post(url("check_in", event), {"back": back}).url

    assert after("/e/test-cup/desk/") == "/e/test-cup/desk/"
    assert after("//elsewhere.invalid/e/test-cup/") == url("board", event)


def test_swap_volunteer_no_show_and_redraw(tap, event, proposal):
    east, south = proposal.tables[0][:2]
    assert "Pick two names" in tap("swap", player=[east])
    assert "Pick one name" in tap("volunteer", player=[east, south])
    tap("swap", player=[east, south])
    assert event.proposals.get().tables[0][:2] == [south, east]
    assert "(volunteer)" in tap("volunteer", player=east)
    tap("withdraw", volunteer=east)
    tap("redraw")
    missing = event.proposals.get().tables[0][0]
    tap("no_show", player=missing)
    assert missing not in seated(event.proposals.get())
    assert "no further player has to sit out" in tap("volunteer", player=east + (east == missing))
    kinds = list(event.draws.values_list("kind", flat=True))
    assert kinds[1:6] == ["swapped", "volunteered", "withdrew", "redraw", "no_show"]


def test_the_same_four_are_offered_a_wait_and_can_play_on(tap, staff_client, event):
    games = start(event)
    finish(games[0])
    propose(event)
    page = words(staff_client.get(url("board", event)))
    assert "The same four would play each other again." in page
    assert "Wait for the next table" in page
    assert "These four play on" in tap("hold")
    assert "Start 1 table" in tap("keep", player=players_of(games[0]))
    assert "Waiting for the next table" in tap("keep", player=players_of(games[0]), free="")
    assert "Start 1 table" in tap("seat_now")


def test_a_paper_table_is_flagged_and_waited_for(tap, staff_client, event):
    games = start(event)
    tap("last_hand", games[2].number, flag="")
    finish(games[0])
    assert "Waiting for table 3 (South 4)" in words(staff_client.get(url("board", event)))
    assert "Start 1 table" in tap("last_hand", games[2].number)


def test_players_and_tables_come_and_go(tap, event):
    (late,) = add_players(event, ["Late"], attendance="expected", **BY)
    assert "Late Resting" in tap("attendance", resting=late.pk)
    assert "Start 3 tables" in tap("set_table", close=2)
    assert "Start 4 tables" in tap("add_table")
    tap("set_table", open=2)
    assert event.tables.filter(is_open=True).count() == 5
    assert "not in this event" in tap("attendance", gone=999_999)


@pytest.mark.parametrize("value", ["x", "-1", "9" * 30, ["1", "2"]])
def test_a_mangled_id_changes_nothing(staff_client, event, proposal, value):
    assert staff_client.post(url("confirm", event), {"proposal": value}).status_code == 400
    assert not event.games.exists()


def test_a_table_by_hand(tap, event):
    seats = {f"seat_{wind}": player.pk for wind, player in enumerate(event.players.all()[:4])}
    assert "four different players" in tap(
        "by_hand", table=0, **seats | {"seat_1": seats["seat_0"]}
    )
    assert "Start 3 tables" in tap("by_hand", table=0, **seats)
    assert players_of(event.games.get()) == list(seats.values())


def test_a_no_show_and_a_substitute_in_a_game(tap, staff_client, event, proposal):
    game = start(event)[0]
    (east, south, *_), (bye,) = players_of(game), proposal.byes
    tap("stand_in", 1, no_show="", **{"no_show-player": east, "no_show-replacement": bye})
    assert players_of(game)[0] == bye
    enter(game, ron(0, 1))
    assert "Replace a no-show" not in words(staff_client.get(url("stand_in", event, 1)))
    typed = {"substitute": "", "player": south, "name": "<b>Guest"}
    assert "is not a number" in tap("stand_in", 1, points="lots", **typed)
    assert "<b>Guest sits in for" in tap("stand_in", 1, points="▲30", **typed)
    assert game.seats.get(player=south).fixed_points == -300
    assert "Guest" not in tap("drop_substitute", 1, player=south)
    assert "→ <b>Guest" in words(staff_client.get(reverse("staff:log", args=[event.slug])))


def test_only_an_organiser_changes_the_settings(staff_client, organiser_client, event):
    values = {"fair_lottery": "on", "wait_minutes": 10, "wait_margin_minutes": 0}
    assert staff_client.post(url("settings", event), values).status_code == 403
    press(organiser_client, event, "settings", **values)
    assert (event.fair_lottery, event.wait_minutes, event.wait_margin_minutes) == (True, 10, 0)
    for name in ("plan", "cut"):
        assert organiser_client.get(url(name, event)).url == url("board", event)
