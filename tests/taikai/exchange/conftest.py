import io

import pytest
from openpyxl import Workbook

from taikai.exchange.sheets.guess import best_page, guess_layout
from taikai.exchange.sheets.rows import read_rows
from tests.cast import STAFF, at, make_event

NOW = at(2, 23)
BY = {"actor": STAFF, "now": NOW}


@pytest.fixture
def club(organiser):
    """No timetable and no players, at /e/club/."""
    return make_event("club", 0, organiser, slug="club")


def read(event, sheet, kind=""):
    """The rows and the guessed layout of text or of a file's bytes."""
    rows = read_rows(sheet if isinstance(sheet, str) else best_page(event, sheet)[0].text)
    return rows, guess_layout(event, rows, kind)


def problems(plan):
    return [(row and row.number, refusal.code) for row, refusal in plan.problems]


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
