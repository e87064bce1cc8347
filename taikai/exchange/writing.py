"""Rows as files that Excel opens without a question, in Japan as elsewhere."""

import csv
import io
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from unicodedata import east_asian_width

lazy from openpyxl import Workbook  # slow to load, and most requests never need it
lazy from openpyxl.cell import WriteOnlyCell
lazy from openpyxl.styles import Font
lazy from openpyxl.utils import get_column_letter

from taikai.exchange.formulas import guarded
from taikai.exchange.tables import Cell, Table

WIDEST_COLUMN = 40
ROWS_MEASURED = 200
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_csv(table: Table) -> bytes:
    """Without the byte-order mark, Japanese Excel reads UTF-8 as Shift JIS."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [guarded(c) if isinstance(c, str) else c for c in row] for row in table
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    book = Workbook(write_only=True)
    for title, table in tables.items():
        sheet, rows = book.create_sheet(title), list(table)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(*rows[:ROWS_MEASURED], strict=True), 1):
            width = min(max(map(_width, column)) + 2, WIDEST_COLUMN)
            sheet.column_dimensions[get_column_letter(number)].width = width
        headings = [_typed(sheet, value) for value in rows[0]]
        for cell in headings:
            cell.font = Font(name="Calibri", size=11, bold=True)
        sheet.append(headings)
        for row in rows[1:]:
            sheet.append([_typed(sheet, value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _typed(sheet: Any, value: Cell) -> Any:
    if isinstance(value, datetime):
        cell = WriteOnlyCell(sheet, value)
        cell.number_format = "yyyy-mm-dd hh:mm"
        return cell
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", value))
    cell.data_type = "s"  # or else openpyxl writes "=1+1" as a formula and "#N/A" as an error
    if guarded(value) != value:
        cell.quotePrefix = True  # so that it stays text when the cell is edited
    return cell


def _width(value: Cell) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in str(value or ""))
