"""The entry screen on bad wifi, against other phones, and through the server's bad days."""

import sqlite3
import uuid

import pytest
from django.conf import settings
from django.db import OperationalError
from playwright.sync_api import expect

from scoring.actions.corrections import remove_hand
from scoring.sheet import state_of
from tests.browser.entry_screen import TABLE, Screen, entries
from tests.cast import NIGHT, STAFF, enter, paper, ron, start_game
from tests.conftest import signed_in
from tests.services import wait_until
from tournament.models import Event

SENDING = "**/hands/"


@pytest.fixture
def game(event):
    return start_game(event)


@pytest.fixture
def screen(phone, staff, game):
    page = phone(TABLE, user=staff)
    page.on("dialog", lambda dialog: dialog.accept())
    return Screen(page)


def cut(screen):
    screen.page.route(SENDING, lambda route: route.abort())


def mend(screen):
    screen.page.unroute(SENDING)


def test_hands_taken_offline_survive_a_reload_and_arrive_in_order(screen, game):
    screen.page.context.set_offline(True)
    screen.ron(1, 2).shows("cannot be shown now").tap("Save").shows("Not saved yet: 1")
    screen.shows("Scores not known").tap("Draw", "Save")
    screen.ron(3, 0, "Yakuman").tap("Save", "Undo").ron(3, 0, "2 han 40 fu").tap("Save")
    cut(screen)
    screen.page.context.set_offline(False)
    screen.page.reload()
    screen.shows("Not saved yet: 3")
    assert entries(game) == []
    mend(screen)
    screen.has_scores(22100, 26000, 24000, 27900).shows("Saved")
    assert entries(game) == [ron(1, 2), {"outcome": "draw"}, ron(3, 0, 2, 40)]


def test_a_chombo_whose_answer_is_lost_counts_once(screen, game):
    arrivals = []

    def lose_the_answer(route):
        arrivals.append(route.fetch().json()["status"])
        route.abort()

    screen.page.route(SENDING, lose_the_answer, times=2)
    screen.tap("More", "Chombo").seat(2).save().has_scores(29000, 29000, 13000, 29000)
    assert (arrivals, len(entries(game))) == (["saved", "saved"], 1)


def test_a_chombo_sent_four_times_at_once_counts_once(screen, game):
    cut(screen)
    with screen.page.expect_request(SENDING) as sending:
        screen.tap("More", "Chombo").seat(2).tap("Save")
    request = sending.value
    copies = """([url, init]) => Promise.all(
        [1, 2, 3, 4].map((n) => fetch(`${url}?${n}`, init).then((answer) => answer.json())))"""
    init = {"method": "POST", "headers": request.headers, "body": request.post_data}
    answers = screen.page.evaluate(copies, [request.url, init])
    assert ([answer["status"] for answer in answers], len(entries(game))) == (["saved"] * 4, 1)


def test_undo_reaches_a_hand_that_was_saved_without_the_phone_knowing(screen, game):
    screen.page.route(SENDING, lambda route: (route.fetch(), route.abort()))
    screen.ron(1, 2).tap("Save").shows("Not saved yet")
    assert len(entries(game)) == 1
    screen.tap("Undo").shows("Undone").has_scores(25000, 25000, 25000, 25000)
    expect(screen.page.locator(".unsent")).to_have_count(0)
    assert entries(game, 0) == []


def test_of_two_racing_phones_the_loser_sees_both_and_loses_nothing(screen, phone, staff, game):
    screens, routes = [screen, Screen(phone(TABLE, user=staff))], []
    for winner, each in enumerate(screens, 1):
        each.page.route(SENDING, lambda route: routes.append(route), times=1)
        each.ron(winner, 0)
    for each in screens:
        each.tap("Save").shows("Saving…")
    for route in routes:
        route.continue_()
    wait_until(lambda: game.submissions.count() == 2)
    first = entries(game, 1)[0]["wins"][0]["winner"]
    loser = screens[2 - first]
    both = [f"Ron · Player 0{seat + 1} ← Player 01 1 han 30 fu" for seat in (first, 3 - first)]
    expect(loser.page.locator("#outbox dd")).to_have_text(both)
    loser.tap("Mine is the next hand").shows("All hands (2)")
    assert entries(game) == [ron(first, 0), ron(3 - first, 0)]
    assert not game.submissions.filter(status="conflict").exists()


def test_a_hand_for_a_game_that_has_ended_is_kept_and_spares_the_next(screen, event, game):
    cut(screen)
    screen.ron(1, 2).tap("Save").shows("Not saved yet")
    enter(game, paper())
    following = start_game(event)
    screen.shows("Game 2", within="h1")
    mend(screen)
    screen.shows("Arrived after the game had ended")
    assert (entries(following), game.submissions.last().data) == ([], ron(1, 2))


def test_the_phone_keeps_a_hand_through_a_full_disk_and_a_lost_session(
    screen, staff, game, monkeypatch
):
    def full_disk(*_, **__):
        cause = sqlite3.OperationalError("database or disk is full")
        cause.sqlite_errorcode, cause.sqlite_errorname = sqlite3.SQLITE_FULL, "SQLITE_FULL"
        raise OperationalError(*cause.args) from cause

    with monkeypatch.context() as patch:
        patch.setattr("scoring.actions.entry.take_state", full_disk)
        screen.ron(1, 2).tap("Save").shows("disk", within=".unsent")
        context = screen.page.context
        [cookie] = [c for c in context.cookies() if c["name"] == settings.SESSION_COOKIE_NAME]
        context.clear_cookies(name=cookie["name"])
        screen.shows("This phone is signed out")
    assert entries(game) == []
    context.add_cookies([cookie | {"value": signed_in(staff).cookies[cookie["name"]].value}])
    screen.shows("Saved")
    assert entries(game) == [ron(1, 2)]


def test_a_game_that_turns_the_phone_away_does_not_hold_up_another(phone, staff, event, game):
    other = start_game(event, table=2)
    screen = Screen(phone(TABLE, user=staff))
    revoked = {"error": {"code": "signed_out", "message": "This link was revoked."}}
    screen.page.route("**/1/hands/", lambda route: route.fulfill(status=403, json=revoked))
    screen.ron(1, 2).tap("Save").shows("revoked", within=".unsent")
    screen.page.goto(screen.page.url.replace("/table/1/", "/table/2/"))
    screen.ron(3, 0).tap("Save")
    assert (entries(other, 1), entries(game)) == ([ron(3, 0)], [])
    screen.shows("Not saved yet: 1")
    screen.page.unroute("**/1/hands/")
    assert entries(game, 1) == [ron(1, 2)]


def test_a_hand_refused_on_arrival_is_kept_for_mending_and_holds_up_the_next(screen, game):
    screen.page.context.set_offline(True)
    screen.tick("Riichi", 1).tap("Draw").tick("Tenpai", 1).tap("Save").ron(1, 2).tap("Save")
    screen.page.context.set_offline(False)
    screen.shows("If they were noten", within="#outbox")
    assert entries(game) == []
    screen.tap("Mend").tick("Tenpai", 1).tap("Save").shows("All hands (2)")
    assert entries(game) == [{"outcome": "draw", "riichi": [1], "tenpai": [1]}, ron(1, 2)]


def test_after_a_restore_the_phone_offers_what_the_server_lacks(screen, event, game):
    screen.ron(1, 2).save().ron(3, 0).save().has_scores(24000, 26000, 24000, 26000)
    cut(screen)
    screen.ron(0, 1).tap("Save").shows("Not saved yet")
    # As a restore leaves it: the second hand never happened, and the history has a new epoch.
    remove_hand(game, 2, actor=STAFF, now=NIGHT)
    game.submissions.last().delete()
    Event.objects.update(epoch=uuid.uuid4())
    mend(screen)
    expect(screen.page.locator("#outbox li")).to_have_text(
        ["Game 1: Ron · Player 04 ← Player 01 1 han 30 fu"]
    )
    screen.tap("Send them again").shows("All hands (3)")
    game.refresh_from_db()
    assert state_of(game).scores == (25000, 25000, 24000, 26000)
