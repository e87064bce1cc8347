"""What there is to tell, in a form that can be stored with a message and compared later."""

from datetime import datetime
from typing import Any

from scoring.engine import ScoredWin, Step
from scoring.engine.ranking import Standing
from scoring.engine.value import YAKUMAN
from scoring.queries.records import GameRecord
from scoring.queries.standings import standings
from tournament.audience import Audience
from tournament.models import Event, Hanchan
from tournament.scheduler.windows import next_boundary, window_at

PLACES_POSTED = 16


def result_news(record: GameRecord) -> list[list[int]]:
    return [[each.player_id, each.place, each.score, each.points] for each in record.results]


def yakuman_by_hand(record: GameRecord) -> dict[str, tuple[Step, list[ScoredWin]]]:
    """By the hand's key, which a correction keeps."""
    if record.game.status == Hanchan.Status.VOID or record.game.unconfirmed:
        return {}
    return {
        line.key: (step, wins)
        for line, step in zip(record.lines, record.replay.steps, strict=True)
        if isinstance(step, Step) and (wins := [win for win in step.wins if win.base >= YAKUMAN])
    }


def regulation_news(event: Event, now: datetime) -> dict[str, Any]:
    windows = event.windows
    if window := window_at(windows, now):
        return {name: value for name, value in vars(window).items() if not name.endswith("_at")}
    return {"ended": bool(windows) and next_boundary(windows, now) is None}


def final_standings(event: Event) -> list[Standing]:
    return [row for row in standings(Audience.staff(event)) if row.games]


def standing_news(row: Standing) -> list[int | None]:
    return [row.player_id, row.place, row.measure, row.prize]


def leaders_news(event: Event) -> list[list[int | None]]:
    return [standing_news(row) for row in final_standings(event)[:PLACES_POSTED]]
