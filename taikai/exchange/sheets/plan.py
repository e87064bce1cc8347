"""What an import would do, row by row. Nothing is saved unless every row is sound."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from taikai.exchange.sheets.rows import Row
from tournament.refusal import Refusal, gettext_noop


class FromRow(Protocol):
    @property
    def row(self) -> Row: ...


class Problem(NamedTuple):
    row: Row | None  # None when it is the whole sheet's
    refusal: Refusal


@dataclass
class Plan[Item: FromRow]:
    new: list[Item] = field(default_factory=list)
    present: list[Item] = field(default_factory=list)  # in the event already
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the sheet was read, for a person to check

    @contextmanager
    def checking(self, row: Row | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems.append(Problem(row, refusal))

    def passed_over(self, rows: Sequence[Row], header: Row | None) -> list[Row]:
        """Titles, totals and remarks: named, so that no row goes missing in silence."""
        found: list[FromRow | Problem] = [*self.new, *self.present, *self.problems]
        read = {each.row.number for each in found if each.row}
        return [row for row in rows if read and row.number not in read and row != header]

    def refuse_if_unsound(self) -> None:
        if self.problems:
            message = gettext_noop("Nothing was imported, because the sheet has problems.")
            raise Refusal("bad_rows", message)
