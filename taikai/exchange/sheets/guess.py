from collections.abc import Sequence

from taikai.exchange.sheets.files import Page, pages_of
from taikai.exchange.sheets.guess_players import guess_players
from taikai.exchange.sheets.guess_results import guess_results
from taikai.exchange.sheets.layout import Kind, Layout
from taikai.exchange.sheets.rows import Row, read_rows
from tournament.models import Event


def guess_layout(event: Event, rows: Sequence[Row], kind: str = "") -> Layout:
    if kind != Kind.PLAYERS:
        layout, is_likely = guess_results(rows, 4 * event.ruleset.start_score)
        if is_likely or kind:
            return layout
    return guess_players(rows)


def best_page(event: Event, data: bytes, kind: str = "", encoding: str = "") -> tuple[Page, int]:
    """The first worksheet that is clearly a list, rather than a cover; and how many there are."""

    def is_clear(page: Page) -> bool:
        rows = read_rows(page.text)
        layout = guess_layout(event, rows)
        if layout.kind == Kind.RESULTS:
            return kind != Kind.PLAYERS
        return kind != Kind.RESULTS and bool(layout.header(rows) or layout.columns("email"))

    pages = pages_of(data, encoding)
    return next(filter(is_clear, pages), pages[0]) if pages[1:] else pages[0], len(pages)
