"""A first layout for a sheet of results. Scores are found by what they add up to."""

from collections.abc import Sequence
from itertools import combinations

from taikai.exchange.sheets.dates import looks_like
from taikai.exchange.sheets.headings import Heading, read_heading
from taikai.exchange.sheets.layout import SEATS, Kind, Layout
from taikai.exchange.sheets.numbers import UNITS, number_in
from taikai.exchange.sheets.rows import Row

SAMPLE_ROWS = 30
MOST_CANDIDATES = 16


class Sample:
    """The first games of a sheet, by column."""

    def __init__(self, rows: Sequence[Row]) -> None:
        start = next((at for at, row in enumerate(rows[:SAMPLE_ROWS]) if _is_game(row)), 1)
        self.first_row = rows[start - 1].number + 1 if start else rows[0].number
        self.columns = range(max(len(row.cells) for row in rows))
        header = max(reversed(rows[:start]), key=lambda row: len(row.cells), default=Row(0, []))
        self.headings = [read_heading(header.cell(column)) for column in self.columns]
        games = rows[start : start + SAMPLE_ROWS]
        self.cells = [[row.cell(column) for row in games] for column in self.columns]
        self.numbers = [list(map(number_in, cells)) for cells in self.cells]
        self.contents = [self._content(column) for column in self.columns]

    def headed(self, *words: str) -> list[int]:
        return [column for column in self.columns if self.headings[column].word in words]

    def holding(self, content: str) -> list[int]:
        return [column for column in self.columns if self.contents[column] == content]

    def rows_adding_up(self, four: Sequence[int], total: int) -> int:
        rows = zip(*(self.numbers[column] for column in four), strict=True)
        sums = [sum(filter(None, row)) for row in rows if None not in row]
        return sum(each * unit == 10 * total for each in sums for unit in UNITS)

    def size(self, column: int) -> int:
        return sum(abs(number or 0) for number in self.numbers[column])

    def _content(self, column: int) -> str:
        found = [
            "number" if number is not None else looks_like(cell) or "text"
            for cell, number in zip(self.cells[column], self.numbers[column], strict=True)
            if cell
        ]
        return max(("number", "date", "time", "text"), key=found.count) if found else ""


def guess_results(rows: Sequence[Row], total: int) -> tuple[Layout, bool]:
    """With whether the sheet does look like results. `total` is a table's raw score."""
    sample = Sample(rows)
    scores = _scores(sample, total)
    players = _players(sample, scores)
    fours = {"player": players, "score": scores}
    for role in ("points", "chips"):
        four = [column for column in sample.headed(role) if column not in scores]
        fours[role] = four if len(four) == 4 else []
    roles = [""] * len(sample.columns)
    order = _seats([sample.headings[column] for column in players], SEATS)
    for role, four in fours.items():
        seats = _seats([sample.headings[column] for column in four], order)
        for column, seat in zip(four, seats, strict=False):
            roles[column] = f"{role}_{seat}"
    for role in ("date", "time"):
        headed = [column for column in sample.headed(role) if sample.contents[column] != "text"]
        found = [*(c for c in headed if c in sample.holding(role)), *sample.holding(role), *headed]
        if free := [column for column in found or sample.headed(role) if not roles[column]]:
            roles[free[0]] = role
    has_addresses = any("@" in cell and "." in cell for cells in sample.cells for cell in cells)
    is_whole = len(players) == len(scores) == 4
    is_likely = len(sample.headed("seat", "score")) >= 6 or (
        is_whole and (sample.rows_adding_up(scores, total) > 0 or not has_addresses)
    )
    return Layout(Kind.RESULTS, sample.first_row, roles), is_likely


def _is_game(row: Row) -> bool:
    """Loosely, so that a first game with a slip in it is reported rather than taken for a title."""
    numbers = [number for cell in row.cells if (number := number_in(cell)) is not None]
    return len(numbers) >= 2 and len(row.cells) >= 6 and not set(numbers) <= {10, 20, 30, 40}


def _scores(sample: Sample, total: int) -> list[int]:
    if len(headed := sample.headed("score")) == 4:
        return headed
    others = sample.headed("other", "chips", "date", "time", "name")
    numeric = [column for column in sample.holding("number") if column not in others]
    largest = sorted(numeric, key=sample.size, reverse=True)[:MOST_CANDIDATES]
    fours = combinations(largest, 4)  # the largest numbers come first, and so win a tie
    return sorted(max(fours, key=lambda four: sample.rows_adding_up(four, total), default=()))


def _players(sample: Sample, scores: Sequence[int]) -> list[int]:
    headed = [column for column in sample.headed("name", "seat") if column not in scores]
    if len(headed) == 4:
        return headed
    claimed = sample.headed("other", "date", "time", "team", "email")
    texts = [column for column in sample.holding("text") if column not in claimed]
    before = [column for column in texts if column < max(scores, default=0)]
    return before[-4:] if len(before) >= 4 else texts[:4]


def _seats(headings: Sequence[Heading], otherwise: Sequence[int]) -> Sequence[int]:
    named = [heading.seat for heading in headings if heading.seat is not None]
    return named if sorted(named) == list(SEATS) else otherwise
