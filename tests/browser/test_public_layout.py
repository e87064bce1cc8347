"""Every public page of a crowded evening: the longest names, and everything happening at once."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from scoring.actions.closing import close_event
from scoring.actions.marks import mark_hand
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.cast import STAFF, enter, make_event, ron, start_game
from tests.taikai.public.pages import BASE, one_of_each
from tournament.actions.events import set_timetable
from tournament.actions.links import link_for_player
from tournament.actions.players import add_players
from tournament.actions.proposals import propose_if_due
from tournament.actions.visibility import announce
from tournament.scheduler.windows import Window

HALL = {"viewport": {"width": 1920, "height": 1080}}
NAMES = [(f"{n}番目の" + "寿限無五劫の擦り切れ海砂利水魚" * 2)[:30] for n in range(1, 18)]
DRAGONS = {
    "concealed": "555z345p88m",
    "winning_tile": "3p",
    "melds": [{"kind": "open_kan", "tiles": "6666z"}, {"kind": "pon", "tiles": "777z"}],
}
LAST_HAND = {"outcome": "checkpoint", "scores": [31000, 26000, 23000, 20000], "round": 7}
OVERFLOWING = """() => Array
    .from(document.querySelectorAll("tr, .seat, .table-counters, .qr, #announcement"))
    .filter((each) => each.checkVisibility())
    .filter((each) => {
        const frame = each.closest("#standings, .table-centre, .wall-table, html");
        const bottom = Math.min(frame.getBoundingClientRect().bottom, innerHeight);
        return each.getBoundingClientRect().bottom > bottom + 1;
    })
    .map((each) => each.textContent)"""


@pytest.fixture
def evening(site):
    now, hour = timezone.now(), timedelta(hours=1)
    by = {"actor": STAFF, "now": now}
    event = make_event(players=0, preset="sendai", name=NAMES[0] * 2, slug="test-cup")
    add_players(event, NAMES, **by)
    windows = [Window(now - hour, now + hour, 4, True), Window(now + hour, now + 2 * hour, 2)]
    set_timetable(event, windows, **by)
    yakuman = {"outcome": "ron", "wins": [{"winner": 1, "from": 0, "tiles": DRAGONS}]}
    enter(start_game(event, now=now), yakuman | {"dice": 9, "reroll": 6}, now=now)
    for table in (1, 2, 3):
        game = start_game(event, table, now=now)
        enter(game, ron(0, 1, dice=3), LAST_HAND, now=now)
        mark_hand(game, {"dice": 3, "riichi": [1]}, after=game.last_key, **by)
    propose_if_due(event, now=now)
    announce(event, "夕食休憩は十九時からです。" * 23, **by)
    return event


def test_no_page_scrolls_sideways_or_has_a_serious_fault(phone, evening):
    player = evening.players.first()
    link = link_for_player(player, actor=STAFF, now=timezone.now())
    page = phone(reverse("accounts:open_link", args=[link.token]), language="ja")
    page.get_by_role("button", name="この半荘のあと休憩する").click()
    expect(page.get_by_role("button", name="休憩から戻る")).to_be_visible()
    # The address behind the link holds all of a player's page; a query changes no markup.
    paths = [path for path in one_of_each("me") if "?" not in path and "/me" not in path]
    for path in ["/", *(BASE + path for path in [*paths, "games/2/", "me/"])]:
        page.goto(path)
        assert_no_sideways_scroll(page)
        assert_accessible(page)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_tab_is_in_sight_on_a_phone(phone, organiser, event, language):
    page = phone(language=language, user=organiser)
    for path in ("", "staff/"):
        page.goto(BASE + path)
        tabs = page.locator(".tabs a").all()
        assert len(tabs) >= 6
        for tab in tabs:
            expect(tab).to_be_in_viewport(ratio=1)


def test_the_standings_with_all_that_they_load_are_light(phone, evening):
    page, sizes = phone(), []
    page.on("requestfinished", lambda request: sizes.append(request.sizes()["responseBodySize"]))
    page.goto(BASE)
    expect(page.locator("#standings tbody tr")).to_have_count(17)
    assert len(sizes) > 10
    assert sum(sizes) < 100_000


def test_seventeen_players_and_four_tables_fit_1080p_and_so_does_the_podium(open_page, evening):
    wall = open_page(f"{BASE}wall/", **HALL)
    expect(wall.locator("#standings tbody tr:visible")).to_have_count(17)
    expect(wall.locator("#tables .mahjong-table:visible")).to_have_count(4)
    expect(wall.locator("#pool")).to_contain_text("Bye")
    assert wall.evaluate(OVERFLOWING) == []
    assert wall.evaluate("document.documentElement.scrollHeight") == 1080
    for game in evening.games.filter(released_at=None):
        enter(game, {"outcome": "finish"})
    close_event(evening, actor=STAFF, now=timezone.now())
    expect(wall.locator("#podium li").first).to_be_in_viewport(ratio=1)
    assert wall.evaluate(OVERFLOWING) == []
    assert_accessible(wall)
