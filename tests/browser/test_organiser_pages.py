import re
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from scoring.actions.stakes import set_stakes
from scoring.actions.status import call_referee
from taikai.live.chores import standard_chores
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, wait_until_live
from tests.browser.organising import shows
from tests.cast import NIGHT, NOBODY_TENPAI, STAFF, enter, make_event, play_paper_game, start_game
from tournament.actions.links import link_for_player
from tournament.actions.players import change_player
from tournament.actions.sign_up import set_sign_up
from tournament.models import Event

BY = {"actor": STAFF, "now": NIGHT}
PAGES = [
    *("desk", "staff/players", "staff/games/1/stakes", "sign-up", "me/entry", "me/statement"),
    *("manage", "manage/stakes", "manage/close", "manage/people", "manage/table-links"),
]
SHEETS = {"seating": 2, "table-cards": 2, "player-cards": 2, "score-sheets": 1, "standings": 1}


@pytest.fixture
def chores():
    return standard_chores()


@pytest.fixture
def event(organiser, site):
    """A club night under way, whose first player has a very long name."""
    event = make_event(Event.Format.CLUB, organiser=organiser)
    change_player(event.players.first(), name="寿限無五劫の擦切海砂" * 3, **BY)
    set_sign_up(event, is_open=True, capacity=20, **BY)
    set_stakes(play_paper_game(event), rate=50, **BY)
    call_referee(start_game(event), **BY)
    yield event
    cache.clear()


def test_the_pages_fit_a_phone_and_pass_axe(phone, organiser, event):
    link = link_for_player(event.players.first(), **BY)
    page = phone(f"/link/{link.token}/", user=organiser, language="ja")
    for path in "/events/", "/events/new/", *(f"/e/test-cup/{each}/" for each in PAGES):
        assert page.goto(path).ok
        assert_no_sideways_scroll(page)
        if path.endswith(("/new/", "/desk/", "/players/", "/sign-up/", "/close/")):
            assert_accessible(page)


def test_printed_pages_fill_whole_sheets(desktop, organiser, event):
    page = desktop("/e/test-cup/desk/", user=organiser)
    shows(page, "Start 3 tables")
    for name, sheets in SHEETS.items():
        page.goto(f"/e/test-cup/manage/print/{name}/")
        for paper in "A4", "Letter":
            printed = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
            assert (name, paper, printed) == (name, paper, sheets)


def test_the_desk_notices_a_quiet_table_and_another_devices_clock(
    desktop, phone, organiser, event, time_machine
):
    enter(
        event.games.get(number=2),
        NOBODY_TENPAI,
        now=timezone.now() - timedelta(minutes=19, seconds=10),
    )
    desk = desktop(user=organiser)
    desk.clock.install()
    desk.goto("/e/test-cup/desk/")
    wait_until_live(desk)
    shows(desk, "Start 3 tables")
    assert "gone quiet" not in desk.inner_text("#attention")

    slow = phone(user=organiser)
    slow.clock.install(time=timezone.now() - timedelta(minutes=7))
    with slow.expect_response("**/desk/clock/"):
        slow.goto("/e/test-cup/staff/players/")
    time_machine.move_to(timezone.now() + timedelta(seconds=55))
    desk.clock.run_for(30_000)
    shows(desk, "Table 1 has gone quiet", "#attention")
    shows(desk, "It is 7 min away from the device of organiser", "#attention")
