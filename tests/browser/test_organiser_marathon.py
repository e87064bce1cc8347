from collections import Counter

import pytest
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
    names_at,
    press,
    prizes_due,
    shows,
)
from tests.cast import at
from tournament.models import Event

NAMES = [f"Player {number:02}" for number in range(1, 18)]
WINDOWS = [
    (at(1, 22, 5), "Normal rules", 1),
    (at(2, 12, 5), "Special rules", 1),
    (at(2, 16, 5), "Points ×2", 2),
    (at(2, 20, 5), "Points ×4", 4),
]
PAPER_POINTS = (42, 4, -15, -31)
BUST_POINTS = (-47, 57, 0, -10)  # the dealer pays 32,000 to South


@pytest.fixture
def chores():
    return standard_chores()


def bust_the_dealer(page, *, by_wareme):
    screen = Screen(page)
    if by_wareme:  # 9 breaks a wall and 6 makes it South's, which doubles a baiman
        screen.tap("9", "6").ron(1, 0, "Baiman")
    else:
        screen.ron(1, 0, "Yakuman")
    screen.tap("Save").has_scores(-7_000, 57_000, 25_000, 25_000)


def sees_totals(watcher, totals):
    for name, total in totals.items():
        row = watcher.locator("tr[data-player]", has_text=name)
        expect(row.locator(".total a")).to_have_text(
            f"{total:+}".replace("-", "−") if total else "0"
        )


def test_seventeen_players_from_creation_to_prizes(desktop, phone, organiser, time_machine):
    time_machine.move_to(at(1, 21))
    desk = create_event(desktop, organiser, "Marathon", "Test Cup", NAMES)
    event = Event.objects.get()
    shows(desk, "set for 16 players, and the field is now 17")
    follow(desk, "Prizes")
    press(desk, "Save")
    follow(desk, "Desk")
    expect(desk.locator("#attention")).not_to_contain_text("Set the prizes again")

    watcher, scorer, totals = phone("/e/test-cup/"), phone(user=organiser), Counter()
    wait_until_live(watcher)
    watcher.evaluate("window.neverReloaded = true")
    for moment, regulation, multiplier in WINDOWS:
        time_machine.move_to(moment)
        shows(watcher, regulation, ".regulation-now")
        shows(desk, "Bye", "#seating-panel")
        press(desk, "Start 4 tables")
        first, *others = games_in_play(desk, event, 4)
        scorer.goto("/e/test-cup/table/1/")
        bust_the_dealer(scorer, by_wareme=regulation == "Special rules")
        enter_from_paper(scorer, others[0])
        finish_elsewhere(others[1:])
        for game in first, *others:
            points = BUST_POINTS if game == first else PAPER_POINTS
            for name, gained in zip(names_at(game), points, strict=True):
                totals[name] += gained * multiplier
        sees_totals(watcher, totals)

    time_machine.move_to(at(2, 22))
    shows(desk, "Ready to close")
    expect(desk.get_by_role("button", name="Start 4 tables")).to_have_count(0)
    due = prizes_due(totals, [40_000, 30_000, 20_000])
    assert close_the_books(desk) == due
    for name, prize in due.items():
        expect(watcher.locator("tr[data-player]", has_text=name)).to_contain_text(prize)
    assert watcher.evaluate("window.neverReloaded")
