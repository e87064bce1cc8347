"""Any file as text, which the organiser can then see and mend before anything is imported."""

import csv
import io
import warnings
import zipfile
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple

import charset_normalizer
lazy import openpyxl  # slow to load, and most requests never need it

from taikai.exchange.formulas import guarded
from taikai.exchange.sheets import limits
from taikai.exchange.sheets.rows import trimmed
from tournament.refusal import Refusal, gettext_noop

ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp932": "Shift JIS", "cp1252": "Windows-1252"}
ZIP_MARK = b"PK\x03\x04"
OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"  # also what a workbook with a password is wrapped in


class Page(NamedTuple):
    title: str  # a worksheet's; empty for a text file
    text: str


def pages_of(data: bytes, encoding: str = "") -> list[Page]:
    limits.check_file_size(len(data))
    if data.startswith(ZIP_MARK):
        return _worksheets(data)
    # Only once it has tried ASCII does the library settle for UTF-8 that reads well.
    allowed = [encoding] if encoding else ["ascii", *ENCODINGS]
    # Names are not prose: neither odd characters nor a faint likeness to a language should count.
    match = charset_normalizer.from_bytes(
        data, cp_isolation=allowed, threshold=1.0, language_threshold=0.8
    ).best()
    if match is None or "\0" in str(match) or data.startswith(OLD_EXCEL_MARK):
        raise _unreadable()
    return [Page("", str(match))]


def _worksheets(data: bytes) -> list[Page]:
    try:
        _check_unpacked_size(data)
        with warnings.catch_warnings(action="ignore"):  # of features that it would lose on saving
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            tally = limits.Tally()
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            pages = [Page(sheet.title, _as_text(sheet, tally)) for sheet in shown]
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook raises nearly anything
        raise _unreadable() from error
    return [page for page in pages if page.text] or [Page("", "")]


def _check_unpacked_size(data: bytes) -> None:
    """zipfile never yields more than a member declares, so the declared sizes can be trusted."""
    members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if sum(member.file_size for member in members) > limits.MAX_UNPACKED_BYTES:
        message = gettext_noop("The workbook unpacks to more than %(limit)s MB. Save it as CSV.")
        limit = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE
        raise Refusal("workbook_too_large", message, limit=limit)


def _as_text(sheet: Any, tally: limits.Tally) -> str:
    sheet.reset_dimensions()  # other programs often state them wrongly
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t")
    rows = sheet.iter_rows(values_only=True, max_col=limits.MAX_COLUMNS + 1)
    for number, values in enumerate(rows, 1):
        is_empty = values.count(None) == len(values)
        cells = [] if is_empty else trimmed(map(_cell_text, values))
        tally.add(number, cells)
        # A lone cell gets a tab too, or a comma in it would be taken for the separator.
        writer.writerow([*cells, ""] if len(cells) == 1 else cells)
    return text.getvalue().rstrip("\r\n")


def _cell_text(value: object) -> str:
    if isinstance(value, str):
        return guarded(value)
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time() else f"{value:%Y-%m-%d %H:%M:%S}"
    if isinstance(value, timedelta):  # an hour past midnight, written 25:30
        return "{}:{:02}".format(*divmod(value // timedelta(minutes=1), 60))
    return "" if value is None else str(value)


def _unreadable() -> Refusal:
    message = gettext_noop(
        "That file cannot be read. Save it as CSV or as an Excel workbook (.xlsx) with no password."
    )
    return Refusal("unreadable_file", message)
