"""From text to rows of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from statistics import mean
from typing import NamedTuple

from taikai.exchange.formulas import unguarded
from taikai.exchange.sheets import limits
from taikai.exchange.sheets.numbers import number_in
from tournament.refusal import Refusal, gettext_noop

# In the order that settles a tie: a comma also turns up inside names and numbers.
SEPARATORS = "\t;,|，、"
NO_SEPARATOR = "\x1f"
SAMPLE_ROWS = 50
CELLS_OF_A_GAME = 8
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]')
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(text: str) -> list[Row]:
    """Those that are not empty."""
    limits.check_length(len(text))
    text = text.lstrip("\ufeff")
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() - 1 :], declared[1]
    else:
        separator = _separator_of(text)
    rows, tally, number = [], limits.Tally(), 0
    try:
        for number, cells in enumerate(_split(text, separator), 1):
            tally.add(number, cells := trimmed(map(_tidied, cells)))
            if cells:
                rows.append(Row(number, cells))
    except csv.Error:
        raise limits.cell_too_long(number + 1) from None
    if not rows:
        raise Refusal("empty_sheet", gettext_noop("There is nothing to import in it."))
    return rows


def trimmed(cells: Iterable[str]) -> list[str]:
    kept = list(cells)
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _split(text: str, separator: str) -> Iterator[list[str]]:
    if separator == " ":
        return (line.split() for line in text.splitlines())
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _separator_of(text: str) -> str:
    """The one that splits the most rows. A list of names with a comma here and there has none."""
    widths = {separator: _widths(text, separator) for separator in SEPARATORS}
    best = max(widths, key=lambda separator: sum(width > 1 for width in widths[separator]))
    is_split = [width > 1 for width in widths[best]]
    if max(widths[best], default=0) < CELLS_OF_A_GAME and _is_spaced(text):
        return " "
    if any(is_split) and (best == "\t" or is_split[0] or mean(is_split) >= 0.5):
        return best
    return NO_SEPARATOR


def _is_spaced(text: str) -> bool:
    """Results as people type them into a chat: names and scores with only spaces between."""
    lines = list(islice(filter(None, _split(text, " ")), SAMPLE_ROWS))
    games = [words for words in lines if sum(number_in(word) is not None for word in words) >= 4]
    return 2 * sum(len(words) >= CELLS_OF_A_GAME for words in games) >= len(lines)


def _widths(text: str, separator: str) -> list[int]:
    with suppress(csv.Error):
        return [len(cells) for cells in islice(filter(None, _split(text, separator)), SAMPLE_ROWS)]
    return []


def _tidied(cell: str) -> str:
    return unguarded(cell.strip().strip(_INVISIBLE).strip().replace("\xa0", " "))
