from playwright.sync_api import expect

from taikai.accounts.first_start import first_start_path
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.cast import NIGHT, STAFF
from tournament.actions.links import create_invite

PASSWORD = "three bamboo 3s"


def create_account(page, name):
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.fill("[name=username]", name)
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.click("main button.primary")


def test_from_the_first_link_to_signing_out_and_in_again(desktop):
    page = desktop(first_start_path())
    create_account(page, "first")
    page.wait_for_url("**/events/")
    page.goto("/account/")
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url(lambda url: "account" not in url)
    page.goto("/account/")
    page.fill("[name=username]", "first")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="first")).to_be_visible()


def test_invited_staff_join_from_a_phone_in_japanese(phone, event):
    invite = create_invite(event, "staff", actor=STAFF, now=NIGHT)
    page = phone(f"/link/{invite.token}/", language="ja")
    expect(page.get_by_text("スタッフとして招待されています。")).to_be_visible()
    assert invite.nonce not in page.url
    create_account(page, "記録係")
    page.wait_for_url("**/e/test-cup/desk/")
    assert event.memberships.get(user__username="記録係").role == "staff"
