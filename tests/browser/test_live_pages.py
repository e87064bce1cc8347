"""The product's own pages: what was pushed must be what loading the page anew would show."""

from playwright.sync_api import expect

from tests.browser.checks import wait_until_live
from tests.cast import enter, paper, ron, start_game

WORDS = """async (fresh) => {
    const html = fresh ? await (await fetch(location.href)).text() : document.body.outerHTML;
    const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
    main.querySelectorAll("time, [data-live-keep]").forEach((each) => each.remove());
    return main.textContent.split(/\\s+/).join(" ");
}"""


def test_pushed_pages_equal_fresh_ones_through_a_game(phone, desktop, event):
    game = start_game(event)
    pages = [
        phone("/e/test-cup/", language="ja"),
        phone("/e/test-cup/games/1/"),
        desktop("/e/test-cup/wall/"),
    ]
    for page in pages:
        wait_until_live(page)
    for hand in (ron(1, 2), ron(3, 0, han=4), paper()):
        before = [page.evaluate(WORDS) for page in pages]
        enter(game, hand)
        for page, earlier in zip(pages, before, strict=True):
            expect(page.locator(f'main[data-live-stamp*="-{event.version}-"]')).to_be_attached()
            assert page.evaluate(WORDS) == page.evaluate(WORDS, True) != earlier
