"""What the import page shows of a sheet before anything is saved."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from taikai.exchange.sheets.layout import Kind, Layout, role_names
from taikai.exchange.sheets.plan import Plan
from taikai.exchange.sheets.results import Reading, plan_results
from taikai.exchange.sheets.roster import plan_players
from taikai.exchange.sheets.rows import Row
from taikai.refusals import explain
from tournament.models import Event

ROWS_SHOWN = 5


class Fault(NamedTuple):
    message: str
    rows: list[Row]


def preview_of(
    event: Event, rows: Sequence[Row], layout: Layout, reading: Reading, now: datetime
) -> dict[str, Any]:
    plan: Plan[Any] = (
        plan_players(event, rows, layout)
        if layout.kind == Kind.PLAYERS
        else plan_results(event, rows, layout, reading, now)
    )
    columns = range(len(layout.roles))
    header = layout.header(rows)
    shown = [*filter(None, [header]), *layout.body(rows)[:ROWS_SHOWN]]
    return {
        "plan": plan,
        "faults": faults_of(plan),
        "role_names": role_names(layout.kind).items(),
        "sample": [(row.number, [row.cell(column) for column in columns]) for row in shown],
        "passed_over": plan.passed_over(rows, header),
    }


def faults_of(plan: Plan[Any]) -> list[Fault]:
    """Rows with the same fault are named together."""
    rows: dict[str, list[Row]] = defaultdict(list)
    for row, refusal in plan.problems:
        rows[explain(refusal)] += [row] if row else []
    return [Fault(*each) for each in rows.items()]
