import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll


@pytest.mark.soak
def test_the_reference_passes_axe(desktop):
    reference = desktop("/api/v1/docs/")
    expect(reference.locator(".opblock").first).to_be_visible()
    assert_accessible(reference)


def test_a_token_made_on_a_phone_works_in_the_reference(phone, desktop, organiser, event):
    page = phone("/account/tokens/", language="ja", user=organiser)
    page.get_by_label("名前").fill("配信")
    page.get_by_role("button", name="発行する").click()
    secret = page.get_by_role("textbox", name="新しいトークン").input_value()
    assert_no_sideways_scroll(page)
    assert_accessible(page)

    reference = desktop("/api/v1/docs/", color_scheme="dark")
    reference.get_by_role("button", name="Authorize", exact=True).click()
    reference.locator(".modal-ux input").fill(secret)
    reference.locator(".modal-ux button.authorize").click()
    reference.locator(".modal-ux button.btn-done").click()
    operation = reference.locator("#operations-events-get_token")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text("配信")

    page.get_by_role("button", name="無効にする").click()
    expect(page.get_by_text("トークンを無効にしました。")).to_be_visible()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text("bad_token")
    hands = reference.locator("#operations-hands-record_hand")
    hands.locator(".opblock-summary-control").click()
    expect(hands.locator(".opblock-section-request-body")).to_contain_text("outcome")
