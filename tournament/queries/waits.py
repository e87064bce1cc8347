"""The wait that is under way, worked out from the clock so that no timer has to have fired."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from tournament.audience import Audience
from tournament.models import Event, Hall, Hanchan
from tournament.naming import round_name
from tournament.rules import load_rules
from tournament.scheduler.waits import wait_lapses_at


@dataclass(frozen=True)
class Wait:
    games: list[Hanchan]  # empty when any table will do
    lapses_at: datetime

    @property
    def table_numbers(self) -> list[int]:
        return [game.table.number for game in self.games if game.table]

    def seen_by(self, audience: Audience) -> Self:
        """Under a freeze no table is named: one that dropped out would show its dealer's win."""
        return replace(self, games=[]) if audience.is_frozen else self

    def sentence(self) -> str:
        if not self.table_numbers:
            return _("Waiting for the next table to finish")
        tables = pgettext("list", ", ").join(
            _table_name(game.table.number, game) for game in self.games if game.table
        )
        count = len(self.games)
        sentence = ngettext("Waiting for table %(tables)s", "Waiting for tables %(tables)s", count)
        return sentence % {"tables": tables}


def current_wait(event: Event, now: datetime) -> Wait | None:
    if not event.wait_began_at:
        return None
    lapses_at = lapse_of(event, event.wait_began_at)
    if now >= lapses_at or not event.players.free().exists():
        return None
    running = event.games.filter(released_at=None)
    if Hall.of(event).awaits_any_table:
        return Wait([], lapses_at) if running.exists() else None
    awaited = list(running.filter(awaited=True).select_related("table").order_by("table__number"))
    return Wait(awaited, lapses_at) if awaited else None


def lapse_of(event: Event, began_at: datetime) -> datetime:
    return wait_lapses_at(
        began_at,
        event.windows,
        minutes=event.wait_minutes,
        margin_minutes=event.wait_margin_minutes,
    )


def _table_name(number: int, game: Hanchan) -> str:
    # A table kept on paper has no state, only its flag.
    index = max(load_rules(game.rules).last_round, game.state["round"] if game.state else 0)
    words = {"number": number, "hand": round_name(index)}
    return pgettext("awaited table", "%(number)s (%(hand)s)") % words
