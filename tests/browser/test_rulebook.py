import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.cast import at, play_paper_game


def assert_sound(page):
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def tap(page, tiles):
    for tile in tiles.split():
        page.locator(f'[data-key="{tile}"]').tap()


def test_picking_a_hand_gives_its_value_and_an_address(phone):
    page = phone("/calculator/?preset=sendai")
    answer = page.locator("#answer")
    page.get_by_role("button", name="Pon", exact=True).tap()
    tap(page, "7z 2m 3m 4m 4p 0p 6p 9s 9s 2s 3s")
    expect(page).to_have_url(re.compile("hand=234m406p2399s"))
    expect(answer).to_contain_text("Enter a winning hand")
    tap(page, "4s")
    expect(page.locator("#glance")).to_contain_text("2,000")
    expect(answer).to_contain_text("Open triplet of terminals or honours")
    tap(page, "8s")  # a finished hand goes on to its dora indicators
    expect(page.locator("#glance")).to_contain_text("7,700")
    expect(answer).to_contain_text("Chips")
    page.get_by_label("Riichi", exact=True).check()
    expect(answer).to_contain_text("An open hand cannot be in riichi.")
    page.get_by_label("Riichi", exact=True).uncheck()
    page.get_by_label("Rules", exact=True).select_option("marathon")
    expect(page.locator("#glance")).to_contain_text("3,900")
    expect(page.locator('[data-key="0p"]')).to_be_hidden()
    assert_sound(page)

    shared = phone(page.url)
    expect(shared.locator("#glance")).to_contain_text("3,900")
    expect(shared.locator(".picker-hand img")).to_have_count(14)


def test_typing_fills_the_picker_and_dice_bring_alice(phone):
    page = phone("/calculator/")
    page.get_by_text("Type the tiles").tap()
    page.get_by_label("Concealed tiles").fill("234m456p67899s234s")
    expect(page.locator(".picker-hand img")).to_have_count(14)
    page.get_by_label("Riichi", exact=True).check()
    page.get_by_label("Dice", exact=True).select_option("5")
    page.get_by_role("button", name="Alice flips").tap()
    tap(page, "9s 1z")
    expect(page.locator("[data-gain]")).to_have_text("+8,000")
    page.get_by_label("From han and fu").check()
    page.locator('[name="han"][value="6"]').check()
    expect(page.locator("[data-gain]")).to_have_text("+12,000")
    assert_sound(page)


def test_the_calculator_works_without_javascript(phone):
    page = phone("/calculator/", java_script_enabled=False)
    page.get_by_label("Concealed tiles").fill("19m19p19s12345677z")
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#answer")).to_contain_text("32,000")
    page.get_by_label("From han and fu").check()
    page.locator('[name="han"][value="3"]').check()
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator("#answer")).to_contain_text("3,900")


def test_the_rules_form_follows_what_is_typed(phone, organiser, event):
    play_paper_game(event)
    page = phone("/e/test-cup/manage/rules/", user=organiser)
    page.locator("#group-chips summary").tap()
    expect(page.get_by_role("textbox", name="Chips for ippatsu")).to_be_hidden()
    page.locator("#setting-chips").get_by_label("Yes").check()
    expect(page.get_by_role("textbox", name="Chips for ippatsu")).to_be_visible()
    page.locator("#group-settlement summary").tap()
    page.get_by_role("textbox", name="1st").fill("30")
    expect(page.locator("#setting-uma")).to_contain_text("The uma must add up to zero.")
    page.get_by_role("textbox", name="4th").fill("-30")
    expect(page.locator("#example .sum")).to_contain_text("+62+4−15−51")
    assert_sound(page)
    page.get_by_role("button", name="Save").tap()
    expect(page.locator("main")).to_contain_text("+62")
    assert_sound(page)
    page.get_by_role("button", name="Re-score 1 game").tap()
    expect(page.locator("main")).to_contain_text("Every game follows the present rules")


def test_editing_the_timetable_on_a_phone(phone, organiser, event):
    play_paper_game(event, now=at(2, 15, 45))
    page = phone("/e/test-cup/manage/timetable/", user=organiser)
    assert_sound(page)
    page.get_by_role("link", name="Edit Sun 10 Jan, 16:00").tap()
    page.get_by_label("Games starting from").fill("2027-01-10T15:30")
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("This touches 1 started game.")).to_be_in_viewport()
    assert_sound(page)
    page.get_by_role("button", name="Save").tap()
    expect(page.locator(".notices")).to_contain_text("keeps its old rules")


def test_the_rule_sheet_fits_a_phone(phone, event):
    page = phone("/e/test-cup/rules/", language="ja")
    expect(page.locator("#special")).to_contain_text("ワレメ")
    assert_sound(page)
