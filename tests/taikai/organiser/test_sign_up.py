from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

import tests.taikai.live.server  # noqa: F401  (puts the test database in a file, which threads can share)
from taikai.throttle import Limit
from tests.cast import make_event, start_game
from tests.taikai.organiser.conftest import BY, phone_of, press, text, url
from tournament.actions.settings import change_settings
from tournament.actions.sign_up import set_sign_up
from tournament.models import Attendance


@pytest.fixture
def event(organiser):
    """One place is left."""
    event = make_event(players=15, organiser=organiser)
    set_sign_up(event, is_open=True, capacity=16, **BY)
    return event


def sign_up(client, name, **extra):
    return press(client, "sign_up", name=name, email="same@example.org", agreed="on", **extra)


def test_a_withdrawal_through_the_link_moves_the_waiting_list_up(event):
    aki, ben = Client(), Client()
    assert "1 place left" in text(aki.get(url("sign_up")))
    assert "You have a place" in sign_up(aki, "Aki")
    assert "You are number 1 on the waiting list" in sign_up(ben, "Ben")
    player = event.players.get(name="Aki")
    assert player.links.get().token in aki.get(url("entry")).text
    assert "You have withdrawn" in press(phone_of(player), "withdraw", player=player.pk)
    assert "You have a place" in text(ben.get(url("entry")))


def test_the_language_is_kept_for_the_mail(event):
    sign_up(Client(headers={"Accept-Language": "ja"}), "Aki", site_name="Aki's notes")
    player = event.players.last()
    assert (player.language, player.site_name) == ("ja", "Aki's notes")


def test_nobody_is_withdrawn_by_another_players_page_or_after_playing(event):
    first, second = event.players.all()[:2]
    press(phone_of(first), "withdraw", player=second.pk)
    start_game(event)
    assert "Player 01 has a game" in press(phone_of(first), "withdraw", player=first.pk)
    assert event.players.count() == 15


def test_a_form_sent_after_closing_says_so_and_keeps_what_was_typed(event, client):
    set_sign_up(event, is_open=False, capacity=16, **BY)
    assert "<form" not in client.get(url("sign_up")).text
    answer = client.post(url("sign_up"), {"name": "Aki", "email": "a@example.org", "agreed": "on"})
    assert "Sign-up is closed." in text(answer)
    assert 'value="Aki"' in answer.text


def test_a_private_event_shows_strangers_no_form(event, client):
    change_settings(event, {"visibility": "private"}, **BY)
    assert "Test Cup" not in sign_up(client, "Aki")
    assert event.players.count() == 15


def test_sign_ups_are_rate_limited(event, client, monkeypatch):
    monkeypatch.setattr("taikai.organiser.sign_up.SIGN_UP", Limit("test", tries=1, seconds=60))
    sign_up(client, "Aki")
    assert "Too many tries" in sign_up(client, "Ben")
    assert event.players.count() == 16


@pytest.mark.django_db(transaction=True)
def test_the_cap_holds_when_everyone_signs_up_at_once(organiser):
    event = make_event(players=12, organiser=organiser)
    set_sign_up(event, is_open=True, capacity=16, **BY)
    names = [f"Guest {number}" for number in range(12)]
    together = Barrier(len(names))

    def enter(name):
        try:
            together.wait()
            return sign_up(Client(), name)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(names)) as threads:
        pages = list(threads.map(enter, names))
    assert sum("You have a place" in page for page in pages) == 4
    assert event.players.entered().count() == 16
    assert event.players.filter(attendance=Attendance.WAITLISTED).count() == 8


def test_a_players_own_pages_lead_to_one_another(event):
    phone, mine = phone_of(event.players.first()), "/e/test-cup/me/"
    assert f'href="{url("entry")}"' in phone.get(mine).text
    for page in mine, url("entry"), url("statement"):
        assert f'href="{mine}" data-my-link' in phone.get(page).text
