"""Driving the entry screen as a thumb does, and counting its taps."""

from playwright.sync_api import expect

from scoring.sheet import lines_of
from tests.services import wait_until

TABLE = "/e/test-cup/table/1/"


class Screen:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def touch(self, locator):
        self.taps += 1
        locator.tap()
        return self

    def tap(self, *names):
        for name in names:
            self.touch(self.page.get_by_role("button", name=name, exact=True))
        return self

    def seat(self, *seats):
        for seat in seats:
            self.touch(self.page.locator(f'.seat[data-seat="{seat}"]'))
        return self

    def tick(self, row, *seats):
        for seat in seats:
            buttons = self.page.get_by_role("group", name=row, exact=True).get_by_role("button")
            self.touch(buttons.nth(seat))
        return self

    def value(self, name):
        return self.touch(self.page.locator(".value-keys").get_by_role("button", name=name).first)

    def ron(self, winner, loser, value="1 han 30 fu"):
        return self.tap("Ron").seat(winner, loser).value(value)

    def save(self):
        return self.tap("Save").shows("Saved", within=".recent-line:last-child")

    def shows(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)
        return self

    def has_scores(self, *scores):
        shown = [f"{score:,}".replace("-", "−") for score in scores]
        expect(self.page.locator(".seat-score")).to_have_text(shown)
        return self


def entries(game, count=None):
    """The stored entries, once there are `count` of them."""
    wait_until(lambda: count is None or len(lines_of(game)) == count)
    return [line.data for line in lines_of(game)]
