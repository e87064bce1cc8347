"""One row of a sheet of results, checked and settled."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from scoring.actions.imports import played_out
from scoring.actions.start_time import check_not_in_future
from scoring.engine import Entry, parse_entry, settle
from scoring.engine.entries import MAX_SCORE
from taikai.exchange.sheets.layout import Layout
from taikai.exchange.sheets.numbers import number_in, tenths_in, unit_of
from taikai.exchange.sheets.rows import SAMPLE_ROWS, Row
from taikai.exchange.sheets.starts import Starts
from taikai.exchange.sheets.twins import import_key
from tournament.actions.players import checked_name
from tournament.models import Event
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop
from tournament.regulation import regulation_for_start


@dataclass(frozen=True)
class SheetGame:
    row: Row
    names: list[str]
    scores: list[int]
    finish: Entry
    started_at: datetime
    key: str
    points: list[int]  # tenths, under the event's rules
    own_points: list[int | None] | None  # as the sheet has them, if it does

    @property
    def seats(self) -> list[tuple[str, int, int]]:
        return list(zip(self.names, self.scores, self.points, strict=True))


def sheet_unit(rows: Sequence[Row], layout: Layout, total: int) -> int:
    """What most of the first rows count in, so that a slip in one row is reported as a slip."""
    fours = [[number_in(c) or 0 for c in layout.four(row, "score")] for row in rows[:SAMPLE_ROWS]]
    if units := Counter(filter(None, (unit_of(four, total) for four in fours))):
        return units.most_common(1)[0][0]
    if any(any(four) and not sum(four) for four in fours):
        message = gettext_noop(
            "These scores add up to zero, so they look like points. "
            "Choose the raw scores, which add up to %(total)s."
        )
        raise Refusal("not_raw_scores", message, total=f"{total:,}")
    return 1


def read_game(event: Event, row: Row, layout: Layout, unit: int, starts: Starts) -> SheetGame:
    started_at = starts.start_of(row).astimezone(UTC)
    check_not_in_future(started_at, starts.now)
    names = [checked_name(name) for name in layout.four(row, "player")]
    if len(set(map(name_key, names))) < 4:
        raise Refusal("not_four", gettext_noop("A table needs four different players."))
    scores = [_score(cell, unit) for cell in layout.four(row, "score")]
    chips = [_chips(cell) for cell in layout.four(row, "chips")]
    entry = {"outcome": "finish", "final_scores": scores, "chips": chips if any(chips) else None}
    finish = parse_entry(entry)
    settlement = settle(*played_out(finish, regulation_for_start(event, started_at)))
    own_points = layout.four(row, "points")
    return SheetGame(
        row=row,
        names=names,
        scores=scores,
        finish=finish,
        started_at=started_at,
        key=import_key(
            names, scores, starts.own_day(row) and started_at.astimezone(event.zone).date()
        ),
        points=[seat.points for seat in settlement.seats],
        own_points=list(map(number_in, own_points)) if any(own_points) else None,
    )


def _score(cell: str, unit: int) -> int:
    if not cell:
        raise Refusal("no_score", gettext_noop("A score is missing."))
    tenths = tenths_in(cell) * unit
    if tenths % 1000 or abs(tenths) > 10 * MAX_SCORE:
        message = gettext_noop("“%(text)s” is not a raw score, which goes in steps of 100.")
        raise Refusal("bad_score", message, text=cell)
    return tenths // 10


def _chips(cell: str) -> int:
    count, tenth = divmod(tenths_in(cell or "0"), 10)
    if tenth:
        raise Refusal("not_whole", gettext_noop("“%(text)s” is not a whole number."), text=cell)
    return count
