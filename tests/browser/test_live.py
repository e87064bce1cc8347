import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, wait_until_live
from tests.services import wait_until
from tests.taikai.live.changes import BOARD, STAFF_BOARD, change

pytestmark = pytest.mark.urls("tests.taikai.live.urls")

FILLED_IN = """() => Object.fromEntries([...document.querySelectorAll("td input, td select")]
    .filter((each) => each.type === "checkbox" ? each.checked : !["", "no"].includes(each.value))
    .map((each) => [each.ariaLabel, each.value]))"""
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_change_is_pushed_without_a_fetch(phone, event):
    page = phone(BOARD, language="ja")
    wait_until_live(page)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    change(event, announcement="<b>昼休み</b>")
    expect(page.locator("#news")).to_have_text("<b>昼休み</b>")
    expect(page.locator("#who")).to_contain_text("順位表")
    assert requests == []
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_a_signed_in_page_fetches_itself(desktop, event, staff):
    page = desktop(STAFF_BOARD, user=staff)
    wait_until_live(page)
    change(event, announcement="Lunch")
    expect(page.locator("#news")).to_have_text("Lunch")
    expect(page.locator("#who")).to_have_text("Standings for staff")


def test_a_viewer_catches_up_after_a_restart_and_a_lost_connection(phone, site, event):
    page = phone(BOARD)
    wait_until_live(page)
    site.stop()
    wait_until_live(page, "stale")
    change(event, announcement="While down")
    site.start()
    expect(page.locator("#news")).to_have_text("While down")
    page.context.set_offline(True)
    wait_until_live(page, "stale")
    change(event, announcement="While away")
    page.context.set_offline(False)
    expect(page.locator("#news")).to_have_text("While away")
    wait_until(lambda: site.application.hub.streams == 1)


def test_an_update_keeps_what_the_reader_did(phone, event):
    page = phone(BOARD)
    wait_until_live(page)
    page.locator("[data-live-keep]").evaluate("(kept) => kept.textContent = 'drawn by a script'")
    page.locator("summary").click()
    page.get_by_label("Player 09 paid").check()
    page.get_by_label("Tea for Player 09").select_option("yes")
    page.get_by_label("Note on Player 09").fill("late")
    page.get_by_label("Note on Player 12").press_sequentially("ac")
    page.keyboard.press("ArrowLeft")
    scrolled = page.evaluate("scrollY")

    change(event, name="Best Cup")
    expect(page.locator("summary")).to_have_text("More: Best Cup")
    assert page.evaluate("scrollY") == scrolled > 0
    assert page.locator("#words").evaluate("(words) => words.content.textContent") == "Best Cup"
    page.keyboard.type("b")

    event.players.filter(name="Player 01").update(name="Zed")  # every row moves up
    change(event, unit="yen")
    expect(page.locator("tr").last).to_contain_text("Zed")
    page.keyboard.type("!")
    assert page.evaluate(FILLED_IN) == {
        "Note on Player 09": "late",
        "Player 09 paid": "on",
        "Tea for Player 09": "yes",
        "Note on Player 12": "ab!c",
    }
    expect(page.locator("#more")).to_have_attribute("open", "")
    expect(page.locator("[data-live-keep]")).to_have_text("drawn by a script")
    expect(page.get_by_text("In yen")).to_be_visible()


def test_regions_inside_a_table_change_behind_an_open_dialog(desktop, event):
    page = desktop(BOARD)
    wait_until_live(page)
    page.evaluate("box.showModal()")
    event.players.filter(name="Player 16").update(name="Zed")
    change(event, announcement="Lunch")
    expect(page.locator("tr:last-child > td:first-child")).to_have_text("Zed")
    change(event, name="Best Cup")
    expect(page.locator("dialog:modal p")).to_have_text("Best Cup")
    expect(page.get_by_role("button", name="OK")).to_be_focused()


def test_a_hidden_tab_gives_up_its_stream_and_catches_up(phone, site, event):
    page = phone(BOARD)
    wait_until_live(page)
    page.evaluate(SET_HIDDEN, True)
    wait_until(lambda: site.application.hub.streams == 0)
    change(event, announcement="Lunch")
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("#news")).to_have_text("Lunch")
    wait_until(lambda: site.application.hub.streams == 1)


def test_without_a_stream_the_page_polls_with_its_etag(phone, site, event, caplog):
    site.application.hub.max_streams = 0
    page = phone(BOARD)
    wait_until_live(page)
    assert f'"GET {BOARD} HTTP/1.1" 304' in caplog.text
    change(event, announcement="Lunch")
    expect(page.locator("#news")).to_have_text("Lunch")


def test_a_silent_stream_is_replaced_and_the_clock_is_the_server_s(phone, site, event):
    page = phone(BOARD)
    wait_until_live(page)
    with page.expect_request("**/live/?*"):
        page.clock.set_system_time(time.time() + 3600)  # as on waking from an hour's sleep
    offset = page.evaluate("Number(document.documentElement.dataset.clockOffset)")
    assert offset == pytest.approx(-3_600_000, abs=10_000)
    wait_until(lambda: site.application.hub.streams == 1)


def test_a_page_that_is_no_longer_allowed_goes_stale(phone, event, staff):
    stranger, member = phone(BOARD), phone(BOARD, user=staff)
    signed_out = phone(STAFF_BOARD, user=staff)
    for page in (stranger, member, signed_out):
        wait_until_live(page)
    signed_out.context.clear_cookies()
    change(event, visibility="private", announcement="Secret")
    for page in (stranger, signed_out):
        wait_until_live(page, "stale")
        expect(page.locator("#news")).to_have_text("")
    change(event, announcement="For members")
    expect(member.locator("#news")).to_have_text("For members")


def test_a_page_that_is_not_live_is_left_alone(desktop, site):
    page = desktop("/nowhere/")
    page.evaluate("import('/static/js/live.js')")
    assert page.locator("html").get_attribute("data-live-state") is None


def test_the_fixtures_notice_what_they_promise_to(phone, event, problems):
    page = phone(BOARD)
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<img style=top:0>')")
    page.evaluate("document.querySelector('h1').style.width = '500px'")
    with pytest.raises(AssertionError, match="image-alt"):
        assert_accessible(page)
    with pytest.raises(AssertionError, match="<h1"):
        assert_no_sideways_scroll(page)
    assert any("CSP: style-src" in problem for problem in problems)
    problems.clear()


def test_a_page_whose_regions_a_script_removed_is_fetched_whole(desktop, event):
    page = desktop(BOARD)
    wait_until_live(page)
    page.evaluate("news.previousSibling.remove()")
    change(event, announcement="Lunch")
    expect(page.locator("#news")).to_have_text("Lunch")


@pytest.mark.soak
def test_a_day_of_updates_leaves_nothing_behind(desktop, event):
    page = desktop(BOARD)
    tools = page.context.new_cdp_session(page)

    def held_after(updates):
        for number in range(updates):
            change(event, **{"name" if number % 3 else "announcement": f"No. {event.version}"})
            page.wait_for_selector(f'main[data-live-stamp*="-{event.version}-"]').dispose()
            if number % 50 == 0:
                page.evaluate("dispatchEvent(new Event('offline'))")
        wait_until_live(page)
        tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")["usedSize"]
        return tools.send("Memory.getDOMCounters") | {"heap": heap}

    early, late = held_after(100), held_after(1500)
    for kind in ("nodes", "jsEventListeners", "heap"):
        assert late[kind] < 1.5 * early[kind], (early, late)
