import pytest
from django.test import Client
from django.urls import reverse

from scoring.actions.adjustments import adjust_points
from tests.cast import NIGHT, STAFF, at, play_paper_game, start_game
from tests.taikai.public.pages import BASE, html_of, text_of
from tournament.actions.attendance import set_attendance
from tournament.actions.links import link_for_player, revoke_link
from tournament.actions.settings import change_settings

BY = {"actor": STAFF, "now": NIGHT}


@pytest.fixture(autouse=True)
def _during_the_event(time_machine):
    time_machine.move_to(NIGHT)


def holder(player, client=None):
    client = client or Client()
    client.get(reverse("accounts:open_link", args=[link_for_player(player, **BY).token]))
    return client


def ask(client, player, attendance):
    data = {"player": player.pk, "attendance": attendance}
    response = client.post(f"{BASE}me/rest/", data, follow=True)
    player.refresh_from_db()
    return response


def test_a_total_opens_into_games_multipliers_and_penalties(event):
    player = event.players.all()[1]
    play_paper_game(event, now=at(2, 17))
    adjust_points(event, player.pk, -55, reason="<i>Late</i>", actor=STAFF, now=at(2, 18))
    text = text_of(f"players/{player.pk}/")
    assert "Behind 1st by 81.5 points Player 01 40,000 gil" in text
    assert "Ahead of 3rd by 32.5 points Player 03" in text
    assert "Penalty <i>Late</i> −5.5 +2.5 2 Game 1 ×2 17:00 · 29,500 +8 +8" in text
    assert "1 paper game is left out" in text


def test_the_page_says_where_a_player_is(event):
    path = f"players/{event.players.all()[2].pk}/"
    assert "data-seating" not in html_of(path)
    start_game(event, table=2)
    assert "Playing at table 2" in text_of(path)
    assert 'class="seat seat-2 highlight"' in html_of(path)


def test_an_unknown_player_leads_back_to_the_names(event):
    assert "not in this event. Player 01" in text_of("players/999999/", status=404)


def test_a_personal_link_rests_and_returns_only_its_own_player(event):
    player, other = event.players.all()[:2]
    client = holder(player)
    assert f"{BASE}me/statement/" in html_of("me/", client)
    assert "I am back" in ask(client, player, "resting").text
    assert player.attendance == "resting"
    assert "ask staff" in ask(client, other, "resting").text
    assert "ask staff" in ask(client, player, "gone").text
    assert (player.attendance, other.attendance) == ("resting", "present")
    assert "Take a rest" in ask(client, player, "present").text
    assert event.changes.last().actor == player.name
    assert "Take a rest" not in html_of(f"players/{player.pk}/", client)


@pytest.mark.parametrize("attendance", ["expected", "gone"])
def test_nobody_checks_themselves_in(event, attendance):
    player = event.players.first()
    set_attendance(player, attendance, **BY)
    assert "ask staff" in ask(holder(player), player, "present").text
    assert player.attendance == attendance


def test_someone_on_the_waiting_list_is_told_so(event):
    player = event.players.first()
    client = holder(player)
    event.players.filter(pk=player.pk).update(attendance="waitlisted")
    assert "On the waiting list" in text_of("me/", client)


def test_the_link_opened_last_counts_until_it_is_revoked(event):
    first, second = event.players.all()[:2]
    client = holder(first, holder(second))
    change_settings(event, {"visibility": "private"}, **BY)
    assert "<h1>Player 01</h1>" in html_of("me/", client)
    revoke_link(link_for_player(first, **BY), **BY)
    assert "<h1>Player 02</h1>" in html_of("me/", client)


def test_without_a_link_my_page_is_the_list_of_names(event, client):
    assert client.get(f"{BASE}me/").url == f"{BASE}players/"
    player = event.players.first()
    assert ask(client, player, "resting").status_code == 404
    assert player.attendance == "present"
