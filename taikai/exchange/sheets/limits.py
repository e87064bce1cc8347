from django.conf import settings

from tournament.refusal import Refusal, gettext_noop

MEGABYTE = 1024 * 1024
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_CHARACTERS = 2_000_000
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_CELLS = 300_000
MAX_CELL_LENGTH = 2_000
LAST_ROW = 1_048_576  # Excel's own, which counts empty rows


def check_file_size(size: int, limit: int | None = None) -> None:
    limit = limit or settings.MAX_SHEET_BYTES
    if size > limit:
        message = gettext_noop("The file is larger than %(limit)s MB.")
        raise Refusal("file_too_large", message, limit=limit // MEGABYTE)


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        message = gettext_noop("A sheet holds at most %(limit)s characters. Import it in parts.")
        raise Refusal("sheet_too_long", message, limit=f"{MAX_CHARACTERS:,}")


class Tally:
    """Refuses a sheet at the row where it passes a limit, without reading the rest."""

    def __init__(self) -> None:
        self.rows = self.cells = self.characters = 0

    def add(self, number: int, cells: list[str]) -> None:
        self.rows += bool(cells)
        self.cells += len(cells)
        self.characters += sum(map(len, cells))
        check_length(self.characters)
        if self.rows > MAX_ROWS or self.cells > MAX_CELLS or number > LAST_ROW:
            message = gettext_noop(
                "A sheet holds at most %(rows)s rows and %(cells)s cells. Import it in parts."
            )
            raise Refusal("too_many_rows", message, rows=f"{MAX_ROWS:,}", cells=f"{MAX_CELLS:,}")
        if len(cells) > MAX_COLUMNS:
            message = gettext_noop("Row %(row)s has more than %(limit)s columns.")
            raise Refusal("too_many_columns", message, row=number, limit=MAX_COLUMNS)
        if any(len(cell) > MAX_CELL_LENGTH for cell in cells):
            raise cell_too_long(number)


def cell_too_long(number: int) -> Refusal:
    message = gettext_noop(
        "Row %(row)s has a cell of more than %(limit)s characters. Is a quotation mark left open?"
    )
    return Refusal("cell_too_long", message, row=number, limit=f"{MAX_CELL_LENGTH:,}")
