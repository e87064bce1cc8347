import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.cast import make_event

SHEET = """日付,東家,点数,南家,点数,西家,点数,北家,点数
03/04/2025,河童,41000,天狗,30500,鵺,29500,獏,▲1000
05/04/2025,天狗,25000,河童,900,獏,49100,鵺,26000
"""


def test_a_sheet_is_mended_imported_and_moved_to_a_new_event(phone, organiser):
    make_event("club", 0, organiser, slug="club")
    page = phone("/e/club/manage/import/", user=organiser)
    file = {"name": "results.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp932")}
    page.get_by_label("A CSV, TSV or Excel file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".faults")).to_contain_text("can be read in more than one way")
    page.wait_for_load_state()  # the script that previews a choice
    page.get_by_label("Order of dates").select_option("dmy")
    expect(page.locator(".faults")).to_contain_text(re.compile(r"Row 3.*1,000 over", re.DOTALL))
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_role("textbox", name="The sheet").fill(SHEET.replace("26000", "25000"))
    page.get_by_role("button", name="Preview again").click()
    page.get_by_role("button", name="Import 2 games").click()
    expect(page.get_by_text("2 games imported.")).to_be_visible()

    page.goto("/e/club/manage/export/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the event file").click()
    page.goto("/events/import/")
    page.get_by_label("An event file").set_input_files(download.value.path())
    page.get_by_role("button", name="Import an event").click()
    page.wait_for_url(re.compile(r"/e/club-\w+/desk/"))
    page.goto(page.url.removesuffix("desk/"))
    expect(page.get_by_role("row").filter(has_text="河童")).to_contain_text("+3")
