import re

from playwright.sync_api import expect

from scoring.actions.closing import close_event
from scoring.actions.corrections import correct_hand
from tests.browser.checks import wait_until_live
from tests.cast import NIGHT, STAFF, enter, play_paper_game, ron, start_game
from tests.taikai.public.pages import BASE
from tournament.actions.players import add_players

BY = {"actor": STAFF, "now": NIGHT}
HALL = {"viewport": {"width": 1920, "height": 1080}}
SPY_ON_ALERTS = """
    window.alerts = [];
    navigator.vibrate = () => alerts.push("vibration");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        alerts.push("sound");
        start.call(this, when);
    };
"""


def test_hands_and_corrections_reach_a_phone_and_the_wall_also_after_a_restart(
    phone, open_page, site, event
):
    game = start_game(event)
    pocket = phone(BASE, language="ja", reduced_motion="no-preference")
    wall = open_page(f"{BASE}wall/", **HALL)

    def both_show(selector, text):
        for page in (pocket, wall):
            expect(page.locator(selector).first).to_contain_text(text)

    for page in (pocket, wall):
        wait_until_live(page)
        page.evaluate("window.neverReloaded = true")
    pocket.evaluate("scrollTo(0, 200)")
    enter(game, ron(1, 0, 3, 30))
    both_show("#tables .seat-1", "28,900")
    correct_hand(game, 1, ron(1, 0, han=5), **BY)
    both_show("#tables .seat-1", "33,000")
    assert pocket.evaluate("scrollY") == 200

    site.stop()
    expect(wall.get_by_text("No connection")).to_be_visible()
    enter(game, ron(2, 0, han=6))
    site.start()
    both_show("#tables .seat-2", "37,000")
    expect(wall.get_by_text("No connection")).to_be_hidden()

    enter(game, {"outcome": "finish"})
    both_show("#standings tbody tr", re.compile(r"Player 03.*\+37", re.S))
    correct_hand(game, 2, ron(3, 0, han=6), **BY)
    both_show("#standings tbody tr", re.compile(r"Player 04.*\+37", re.S))
    close_event(event, **BY)
    both_show("#podium li", re.compile(r"Player 04.*40,000", re.S))
    assert all(page.evaluate("window.neverReloaded") for page in (pocket, wall))


def test_a_phone_remembers_its_player_and_alerts_them_when_seated(phone, open_page, event):
    add_players(event, [f"Guest {number}" for number in range(8)], **BY)
    page, wall = phone(), open_page(f"{BASE}wall/", **HALL)
    page.add_init_script(SPY_ON_ALERTS)
    page.goto(f"{BASE}players/")
    page.get_by_label("Find your name").fill("ｐｌａｙｅｒ 03")
    expect(page.locator("#names a:visible")).to_have_text(["Player 03"])
    page.get_by_role("link", name="Player 03").click()
    page.get_by_role("link", name="Standings").click()
    expect(page.locator("tr.highlight")).to_contain_text("Player 03")
    page.get_by_role("link", name="My page").click()
    expect(page.get_by_role("heading", name="Player 03")).to_be_visible()
    for each in (page, wall):
        wait_until_live(each)
    page.get_by_role("heading", name="Player 03").click()

    game = start_game(event, table=2)
    expect(page.get_by_role("alert")).to_contain_text("Playing at table 2")
    expect(page).to_have_title(re.compile("Playing at table 2"))
    assert set(page.evaluate("alerts.splice(0)")) == {"vibration", "sound"}
    expect(wall.locator("#wall-call p")).to_have_text(
        ["Table 2", "東Player 01", "南Player 02", "西Player 03", "北Player 04"]
    )
    page.get_by_role("button", name="OK").click()
    enter(game, ron(2, 0, han=5))
    expect(page.locator(".seat.highlight")).to_contain_text("33,000")
    expect(page.locator("#seat-alert")).to_be_hidden()
    assert (page.title(), page.evaluate("alerts")) == ("Player 03 · Test Cup", [])


def test_a_larger_field_pages_by_itself_and_stays_on_its_page_through_a_change(open_page, event):
    add_players(event, [f"Latecomer {n}" for n in range(5)], **BY)
    game, wall = start_game(event), open_page(**HALL)
    wall.clock.install()
    wall.goto(f"{BASE}wall/")
    wait_until_live(wall)
    shown = wall.locator("#standings tbody tr:visible")
    expect(shown).to_have_count(11)
    wall.clock.fast_forward(10_000)
    expect(shown).to_have_count(10)
    enter(game, {"outcome": "finish"})
    expect(wall.locator("#tables")).to_contain_text("No table is in play")
    expect(shown).to_have_count(10)


def test_sorting_and_the_switch_work_without_javascript(phone, event):
    play_paper_game(event)
    enter(start_game(event), ron(1, 0, han=6))
    page = phone(BASE, java_script_enabled=False)
    first = page.locator("#standings tbody tr").first
    page.get_by_role("link", name="If games ended now").click()
    expect(first).to_contain_text("Player 02")
    page.get_by_text("Sort", exact=True).click()
    page.locator(".menu-items").get_by_role("link", name="4th").click()
    expect(first).to_contain_text("Player 01")
    first.get_by_role("link", name="+15").click()
    expect(page.locator("#games")).to_contain_text("Game 1")
