"""Which column holds what, and where the data begins."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from taikai.exchange.sheets.headings import says_total
from taikai.exchange.sheets.rows import Row
from taikai.templatetags.look import wind
from tournament.refusal import Refusal, gettext_noop

SEATS = range(4)
_DECORATION = re.compile(r"```\w*|# \D.*|[-=_:]+")


class Kind(TextChoices):
    PLAYERS = "players", gettext_lazy("Players")
    RESULTS = "results", gettext_lazy("Past results")


@dataclass(frozen=True)
class Layout:
    kind: str
    first_row: int
    roles: Sequence[str]  # by column; empty for one that is ignored

    def columns(self, role: str) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each == role]

    def column(self, role: str) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def require(self, wanted: Sequence[str]) -> None:
        names = role_names(self.kind)
        if missing := [names[role] for role in wanted if role not in self.roles]:
            message = gettext_noop("Choose a column for each of these: %(names)s.")
            raise Refusal("missing_columns", message, names=", ".join(missing))
        if twice := [name for role, name in names.items() if self.roles.count(role) > 1]:
            message = gettext_noop("Choose only one column for each of these: %(names)s.")
            raise Refusal("repeated_columns", message, names=", ".join(twice))

    def four(self, row: Row, role: str) -> list[str]:
        return [row.cell(self.column(f"{role}_{seat}")) for seat in SEATS]

    def header(self, rows: Sequence[Row]) -> Row | None:
        return next((row for row in reversed(rows) if row.number < self.first_row), None)

    def body(self, rows: Sequence[Row]) -> list[Row]:
        """Without comments, ruled lines, and a printed sheet's repeated headings and totals."""
        header = self.header(rows)
        return [
            row
            for row in rows
            if row.number >= self.first_row
            and not _DECORATION.fullmatch("".join(row.cells))
            and not (header and row.cells == header.cells)
            and not (header and says_total(next(filter(None, row.cells))))
        ]


def role_names(kind: str) -> dict[str, str]:
    if kind == Kind.PLAYERS:
        return {
            "name": pgettext("column", "Name"),
            "given_name": pgettext("column", "Given name"),
            "email": _("E-mail"),
            "site_name": pgettext("column", "Site name"),
            "team": pgettext("column", "Team"),
        }
    by_seat = {
        "player": _("%(seat)s player"),
        "score": _("%(seat)s score"),
        "chips": _("%(seat)s chips"),
        "points": _("%(seat)s points"),
    }
    names = {"date": pgettext("column", "Date"), "time": pgettext("column", "Start time")}
    return names | {
        f"{role}_{seat}": name % {"seat": wind(seat)}
        for role, name in by_seat.items()
        for seat in SEATS
    }
