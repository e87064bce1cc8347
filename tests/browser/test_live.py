import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, wait_until_live
from tests.live.changes import BOARD, STAFF_BOARD, change

pytestmark = pytest.mark.urls("tests.live.urls")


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
