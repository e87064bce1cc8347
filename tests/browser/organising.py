"""The steps that whole events share, taken as their users take them."""

from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import wait_until_live
from tests.cast import enter, paper

PAPER_GAINS = (15_600, 4_500, -4_600, -15_500)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name).first.click()


def shows(page, text, within="body"):
    expect(page.locator(within)).to_contain_text(text, use_inner_text=True)


def create_event(desktop, organiser, kind, name, names=()):
    """Leaves the organiser at the desk."""
    page = desktop("/events/", user=organiser, timezone_id="Asia/Tokyo")
    follow(page, "New event")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    page.get_by_role("radio", name=kind).check()
    page.get_by_label("Event name").fill(name)
    page.get_by_label("Date", exact=True).fill("2027-01-09")
    page.get_by_label("Players' names").fill("\n".join(names))
    press(page, "Create the event")
    wait_until_live(page)
    return page


def manage(page, section, fields):
    """Fill in and save one page of the Manage hub."""
    follow(page, "Manage")
    page.locator(".hub strong").get_by_text(section, exact=True).click()
    for label, value in fields.items():
        field = page.get_by_label(label)
        field.check() if value is True else field.fill(value)
    press(page, "Save")
    shows(page, "Saved.")


def sign_up(page, event, name):
    """In either language. Returns the personal link."""
    page.goto(f"/e/{event.slug}/sign-up/")
    page.locator("[name=name]").fill(name)
    page.locator("[name=email]").fill("player@example.org")
    page.locator("[name=agreed]").check()
    page.locator("#sign-up button").click()
    return page.locator(".copy-link input").input_value()


def games_in_play(desk, event, count):
    expect(desk.locator("#tables .mahjong-table")).to_have_count(count)
    return list(event.games.filter(released_at=None).order_by("table__number"))


def enter_from_paper(page, game, chips=()):
    assert page.goto(f"/e/{game.event.slug}/staff/games/{game.number}/sheet/paper/").ok
    shows(page, "Enter scores from paper", "h1")
    seats = page.locator(".seat-fields:has(input)")
    for seat, score in enumerate(_paper_scores(game)):
        seats.nth(seat).locator("input").first.fill(str(score))
    for seat, count in enumerate(chips):
        seats.nth(seat).locator("input").last.fill(str(count))
    press(page, "Preview")
    with page.expect_navigation():
        press(page, "Save")


def finish_elsewhere(games):
    """Other tables' phones, without a browser for each."""
    for game in games:
        enter(game, paper(*_paper_scores(game)), now=timezone.now())


def _paper_scores(game):
    return [game.rules["start_score"] + gain for gain in PAPER_GAINS]


def names_at(game):
    return [seat.player.name for seat in game.seats.all()]


def close_the_books(page):
    """Returns the prize table as names and amounts."""
    follow(page, "Desk", "Close the books")
    press(page, "Close the books")
    shows(page, "The books are closed.")
    names, amounts = page.locator("#prizes strong"), page.locator("#prizes .prize")
    return dict(zip(names.all_inner_texts(), amounts.all_inner_texts(), strict=True))


def prizes_due(totals, prizes):
    """Worked out here, apart from the product: those who tie split what their places pay."""
    ranked = sorted(totals.values(), reverse=True)
    due = {}
    for name, total in totals.items():
        pot = sum(prize for prize, at in zip(prizes, ranked, strict=False) if at == total)
        if pot:
            due[name] = f"{pot // ranked.count(total):,} gil"
    return due
