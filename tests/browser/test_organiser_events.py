from collections import Counter

import pytest
from django.test import Client
from playwright.sync_api import expect

from taikai.live.chores import standard_chores
from tests.browser.checks import wait_until_live
from tests.browser.entry_screen import Screen
from tests.browser.organising import (
    close_the_books,
    create_event,
    enter_from_paper,
    finish_elsewhere,
    follow,
    games_in_play,
    manage,
    names_at,
    press,
    prizes_due,
    shows,
    sign_up,
)
from tournament.models import Event

WRC_POINTS = (306, 95, -96, -305)  # in tenths


@pytest.fixture
def chores():
    return standard_chores()


def test_a_sendai_club_night_from_sign_up_to_closed_books(desktop, phone, organiser):
    desk = create_event(desktop, organiser, "Club night", "Friday")
    event = Event.objects.get()
    assert (event.preset, event.fair_lottery) == ("sendai", True)
    manage(desk, "Side stakes", {"Value of a chip": "100"})
    manage(desk, "Prizes", {"Prizes, one a line": "3,000"})
    manage(desk, "Sign-up", {"Sign-up is open": True, "Number of places": "4"})

    guest, waiting = phone(language="ja"), phone(language="ja")
    links = {name: sign_up(guest, event, name) for name in ("白", "發", "中", "一萬")}
    links["九筒"] = sign_up(waiting, event, "九筒")
    shows(waiting, "キャンセル待ちの1番目です")
    guest.get_by_text("参加できなくなったときは").click()
    press(guest, "エントリーを取り消す")
    shows(waiting, "エントリーが完了しました")

    follow(desk, "Players")
    press(desk, "Check in all who are expected (4)")
    follow(desk, "Manage", "Table links")
    table_link = desk.get_by_label("Table 1").input_value()
    follow(desk, "Desk")
    press(desk, "Start 1 table")
    (first,) = games_in_play(desk, event, 1)
    table = phone(table_link)
    Screen(table).ron(1, 0, "Yakuman").tap("Save")
    press(desk, "Confirm the result")
    shows(desk, "Nothing needs attention.")

    press(desk, "Start 1 table")
    (second,) = games_in_play(desk, event, 1)
    follow(desk, "Side stakes")
    east, south, *_ = names_at(second)
    desk.get_by_label("Rate, in gil per point").fill("50")
    desk.get_by_label(f"{east} against {south}").fill("500")
    press(desk, "Save")
    shows(desk, "Saved.")
    enter_from_paper(desk, second, chips=(3, -1, -1, -1))

    points, money = Counter(), Counter()
    for tally, game, gains in [
        (points, first, (-57, 67, 5, -15)),
        (points, second, (52, 9, -20, -41)),
        (money, first, (-1200, 1200, 0, 0)),  # twelve chips for the yakuman
        (money, second, (2600 + 500 + 300, 450 - 500 - 100, -1000 - 100, -2050 - 100)),
    ]:
        tally.update(dict(zip(names_at(game), gains, strict=True)))
    assert close_the_books(desk) == prizes_due(points, [3000])
    follow(desk, "Who pays whom")
    for name, amount in money.items():
        shown = f"{amount:+,}".replace("-", "−")
        expect(desk.locator("#balances tr", has_text=name)).to_contain_text(shown)
    guest.goto(links[east])
    guest.locator("a[href$='/statement/']").click()
    shows(guest, f"{money[east]:+,}", ".stat dd")


def test_a_32_player_tournament_from_sign_up_to_closed_books(desktop, phone, organiser):
    desk = create_event(desktop, organiser, "Fixed-round tournament", "Open")
    event = Event.objects.get()
    manage(desk, "Sign-up", {"Sign-up is open": True, "Number of places": "32"})
    manage(desk, "Prizes", {"Prizes, one a line": "10,000\n5,000\n2,501"})
    guest = phone()
    sign_up(guest, event, "Player 01")
    for number in range(2, 33):
        form = {"name": f"Player {number:02}", "email": "player@example.org", "agreed": "on"}
        Client().post("/e/open/sign-up/", form)
    sign_up(guest, event, "Player 33")
    shows(guest, "You are number 1 on the waiting list")
    follow(desk, "Players", "Player 07")
    desk.get_by_text("Remove from the event").click()
    press(desk, "Remove Player 07")
    shows(guest, "You have a place")
    press(desk, "Check in all who are expected (32)")

    follow(desk, "Manage", "Plan the rounds")
    desk.get_by_label("Number of rounds").fill("2")
    press(desk, "Plan the rounds")
    scorer, totals = phone(user=organiser), Counter()
    for number in 1, 2:
        follow(desk, "Desk")
        if number == 2:
            press(desk, "Freeze the standings")
        press(desk, f"Start round {number}")
        games = games_in_play(desk, event, 8)
        enter_from_paper(scorer, games[0])
        finish_elsewhere(games[1:])
        for game in games:
            totals.update(dict(zip(names_at(game), WRC_POINTS, strict=True)))

    assert close_the_books(desk) == prizes_due(totals, [10_000, 5_000, 2_501])
    guest.goto("/e/open/")
    wait_until_live(guest)
    leader = guest.locator("tr[data-player]").first
    expect(leader).to_contain_text("1 game")
    desk.get_by_text("Reveal the standings").click()
    press(desk, "Yes, show everyone now")
    expect(leader).to_contain_text("2 games")
    desk.get_by_role("button", name="Mark paid").first.click()
    shows(desk, "Paid", "#prizes")
    follow(desk, "Erase the e-mail addresses")
    desk.locator("#erase summary").click()
    press(desk, "Erase 32 addresses")
    shows(desk, "32 e-mail addresses erased.")
