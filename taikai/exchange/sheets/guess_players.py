"""A first layout for a list of players."""

from collections.abc import Sequence

from taikai.exchange.sheets.headings import read_heading
from taikai.exchange.sheets.layout import Kind, Layout
from taikai.exchange.sheets.numbers import number_in
from taikai.exchange.sheets.rows import SAMPLE_ROWS, Row

HEADER_WITHIN = 12
NAMES = ("name", "family", "given", "nickname")


def guess_players(rows: Sequence[Row]) -> Layout:
    width = max(len(row.cells) for row in rows)
    header = _header(rows[:HEADER_WITHIN])
    first_row = header.number + 1 if header else _below_title(rows)
    sample = [row for row in rows if row.number >= first_row][:SAMPLE_ROWS]
    words = [read_heading(header.cell(column)).word if header else "" for column in range(width)]
    contents = [_content([row.cell(column) for row in sample]) for column in range(width)]
    roles = [""] * width
    for column, role in zip(_name_columns(words, contents), ("name", "given_name"), strict=False):
        roles[column] = role
    for role in ("email", "team", "site_name"):
        fitting = [c for c in range(width) if contents[c] == role or words[c] == role]
        if free := [column for column in fitting if not roles[column]]:
            roles[max(free, key=lambda column: contents[column] == role)] = role
    return Layout(Kind.PLAYERS, first_row, roles)


def _header(top: Sequence[Row]) -> Row | None:
    """The row with the most known headings. A title such as "Players" has fewer."""
    known = {row.number: _known_headings(row) for row in top if not _has_data(row)}
    if candidates := [row for row in top if known.get(row.number)]:
        best = max(candidates, key=lambda row: known[row.number])
        following = top[top.index(best) + 1 :][:1]
        return max([*following, best], key=lambda row: known.get(row.number, 0))
    # Headings in another language: words above a column of addresses.
    first = next((row for row in top if len(row.cells) > 1), None)
    below = [row for row in top if first and row.number > first.number]
    if first and below and not _has_data(first):
        addresses = [c for c in range(len(first.cells)) if all("@" in row.cell(c) for row in below)]
        return first if any(first.cell(column) for column in addresses) else None
    return None


def _known_headings(row: Row) -> int:
    headings = map(read_heading, row.cells)
    words = [word for word, seat in headings if word and (word != "name" or seat is None)]
    return len(words) if "email" in words[1:] or any(word in NAMES for word in words) else 0


def _has_data(row: Row) -> bool:
    return any(_content([cell]) in ("email", "number") for cell in row.cells)


def _below_title(rows: Sequence[Row]) -> int:
    """A title stands alone above an empty row, where the rest have several cells."""
    first, *rest = rows[:SAMPLE_ROWS]
    is_apart = rest and rest[0].number > first.number + 1 and len(first.cells) == 1
    return rest[0].number if is_apart and all(len(row.cells) > 1 for row in rest) else first.number


def _content(cells: Sequence[str]) -> str:
    filled = [cell for cell in cells if cell]
    if not filled:
        return ""
    if 2 * sum("@" in cell and "." in cell.rpartition("@")[2] for cell in filled) >= len(filled):
        return "email"
    has_no_word = (
        number_in(cell) is not None or not any(map(str.isalpha, cell)) for cell in filled
    )
    return "number" if 2 * sum(has_no_word) > len(filled) else "text"


def _name_columns(words: Sequence[str], contents: Sequence[str]) -> list[int]:
    """Two, where the family name and the given name are apart."""
    first = {word: words.index(word) for word in NAMES if word in words}
    if "given" in first and (family := first.get("family", first.get("name"))) is not None:
        return [family, first["given"]]
    if first:
        return [next(iter(first.values()))]
    texts = [column for column, content in enumerate(contents) if content == "text"]
    unclaimed = [column for column in texts if words[column] in ("", "site_name")]
    return unclaimed[:1] or ([0] if len(words) == 1 and contents[0] != "email" else [])
