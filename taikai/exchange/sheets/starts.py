"""When each game of a sheet started, and which way the sheet runs."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from taikai.exchange.sheets import dates
from taikai.exchange.sheets.layout import Layout
from taikai.exchange.sheets.rows import Row
from tournament.models import Event
from tournament.refusal import Refusal, gettext_noop
from tournament.scheduler.windows import window_at


class Starts:
    """Reads a sheet's rows from the top, since one without a date takes that of the row above."""

    def __init__(
        self,
        event: Event,
        rows: Sequence[Row],
        layout: Layout,
        *,
        order: str,
        otherwise: datetime | None,
        now: datetime,
    ) -> None:
        self.event, self.otherwise, self.now = event, otherwise, now
        self.date_column, self.time_column = layout.column("date"), layout.column("time")
        cells = [row.cell(self.date_column) for row in rows]
        self.example = next(filter(dates.depends_on_order, cells), "")
        fitting = (
            [order] if order else dates.fitting_orders(cells, now.astimezone(event.zone).date())
        )
        if len(fitting) > 1:
            message = gettext_noop(
                "Dates such as “%(text)s” can be read in more than one way. Choose their order."
            )
            raise Refusal("ambiguous_dates", message, text=self.example)
        self.order, self.undated = fitting[0], 0
        self.last_day = next(filter(None, map(self._day_if_sound, cells)), None)

    def own_day(self, row: Row) -> date | None:
        return dates.read_day(row.cell(self.date_column), self.order)

    def start_of(self, row: Row) -> datetime:
        day = self.own_day(row)
        self.undated += bool(self.last_day and not day)
        day = self.last_day = day or self.last_day
        written = row.cell(self.time_column)
        clock = dates.read_clock(written) or dates.read_clock(row.cell(self.date_column))
        if clock:
            return self._at(day, clock)
        if any(map(str.isdigit, written)):
            raise dates.unreadable(written)
        if self.event.timetable:
            return self._for_timetable()
        midnight = datetime.combine(day or self.event.date, time(), self.event.zone)
        return midnight if day else min(midnight, self.now)

    def notes(self) -> list[str]:
        notes = []
        if day := self._day_if_sound(self.example):
            reading = {"text": self.example, "date": date_format(day)}
            notes.append(_("Dates are read like this: “%(text)s” is %(date)s.") % reading)
        if self.undated:
            note = ngettext(
                "%(count)s row has no date, and takes that of the row above.",
                "%(count)s rows have no date, and take that of the row above.",
                self.undated,
            )
            notes.append(note % {"count": self.undated})
        return notes

    def _day_if_sound(self, cell: str) -> date | None:
        try:
            return dates.read_day(cell, self.order)
        except Refusal:
            return None

    def _at(self, day: date | None, clock: dates.Clock) -> datetime:
        """A time with no date is on the event's day, or on the next if the timetable says so."""
        midnight = datetime.combine(day or self.event.date, time(), clock.zone or self.event.zone)
        moment = midnight + clock.since_midnight
        if day or not (windows := self.event.windows):
            return moment
        span = range((windows[-1].ends_at - midnight).days + 1)
        moments = (moment + timedelta(days=days) for days in span)
        inside = [each for each in moments if window_at(windows, each)]
        if len(inside) > 1:
            message = gettext_noop(
                "The timetable has that time on more than one day. Add the date."
            )
            raise Refusal("ambiguous_time", message)
        return inside[0] if inside else moment

    def _for_timetable(self) -> datetime:
        if self.otherwise is None:
            message = gettext_noop(
                "This event has a timetable, so a game's start decides its regulation. "
                "Give each row a time, or give one start for the rows that have none."
            )
            raise Refusal("no_start", message)
        return self.otherwise


def runs_backwards(values: Sequence[Any]) -> bool | None:
    """None when they never change."""
    steps = [later < earlier for earlier, later in pairwise(values) if later != earlier]
    return 2 * sum(steps) > len(steps) if steps else None
