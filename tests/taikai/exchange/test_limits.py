import io
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from taikai.exchange.preview import preview_of
from taikai.exchange.sheets import limits
from taikai.exchange.sheets.files import pages_of
from taikai.exchange.sheets.results import Reading
from taikai.exchange.sheets.rows import read_rows
from tests.cast import refused
from tests.taikai.exchange.conftest import NOW, read, workbook

SHEET = "xl/worksheets/sheet1.xml"


def rewritten(change):
    source, file = zipfile.ZipFile(io.BytesIO(workbook([["Ann"]]))), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for name in source.namelist():
            target.writestr(name, change(source.read(name)) if name == SHEET else source.read(name))
    return file.getvalue()


FILES = {
    "file_too_large": lambda: b"a" * (10 * limits.MEGABYTE + 1),
    "workbook_too_large": lambda: rewritten(lambda xml: xml + b" " * limits.MAX_UNPACKED_BYTES),
    "sheet_too_long": lambda: b"abcdefghi\n" * (limits.MAX_CHARACTERS // 10 + 1),
    "too_many_rows": lambda: b"a\n" * (limits.MAX_ROWS + 1),
    "too_many_rows cells": lambda: (b"a," * 100 + b"\n") * (limits.MAX_CELLS // 100 + 1),
    "too_many_columns": lambda: b"a," * 101,
    "too_many_columns xlsx": lambda: workbook([["a"] * 101]),
    "cell_too_long": lambda: b"a" * 2001,
    "cell_too_long open quote": lambda: b'a,b\n"c,d\n' + b"e,f\n" * 40_000,
    "empty_sheet": lambda: b" \n,,\n",
    "empty_sheet xlsx": lambda: workbook([]),
    "unreadable_file xls": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "unreadable_file cut short": lambda: workbook([["Ann"]])[:2000],
    "unreadable_file entities": lambda: rewritten(
        lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml
    ),
}


@pytest.mark.parametrize("case", FILES)
def test_a_file_past_a_limit_is_refused(case):
    with refused(case.split()[0]):
        read_rows(pages_of(FILES[case]())[0].text)


def test_a_file_at_the_limit_is_read():
    assert len(read_rows("a\n\n" * limits.MAX_ROWS)) == limits.MAX_ROWS


def test_a_row_number_far_down_a_workbook_ends_the_reading(monkeypatch):
    monkeypatch.setattr(limits, "LAST_ROW", 1000)
    with refused("too_many_rows"):
        pages_of(rewritten(lambda xml: xml.replace(b'<row r="1"', b'<row r="999999999999"')))


CELLS = st.sampled_from(
    [
        *("", "Ann", "Bo", "Cy", "Dee", "Name", "E", "Score", "Date", "Time", "Chips", "合計"),
        *("25000", "0", "-1", "25.5", "9" * 12, "1e+99", "0000-00-00", "1970-01-01", "31/12/99"),
        *("47:59", "1:00+99:99", "令和99年1月1日", "a@b.c", "²", "'="),
    ]
)


@settings(
    max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.lists(CELLS, max_size=12), max_size=5), st.sampled_from(["players", "results"]))
def test_any_sheet_gets_a_preview_that_accounts_for_its_rows(club, table, kind):
    text = "\n".join("\t".join(row) for row in [*table, ["Eve", "1"]])
    rows, layout = read(club, text, kind)
    preview = preview_of(club, rows, layout, Reading(), NOW)
    plan = preview["plan"]
    if read_or_named := [each for each in (*plan.new, *plan.problems) if each.row]:
        header = bool(layout.header(rows))
        assert len(read_or_named) + len(preview["passed_over"]) + header == len(rows)
