"""A game as the entry screen's script holds it."""

from typing import Any

from django.template.loader import render_to_string

from scoring.actions.access import is_open_to, latest_game_at
from scoring.engine import Step, settle
from scoring.models import Submission
from scoring.preview import staff_record
from scoring.queries.records import GameRecord
from scoring.queries.time_up import played_out
from scoring.sheet import state_of, terms_of
from taikai.staff.describing import describe_entry, names_of, rows_of, sitters
from taikai.templatetags.look import points
from tournament.editing import Actor
from tournament.models import Hanchan
from tournament.queries.clock import deadline_of


def may_see(actor: Actor, game: Hanchan) -> bool:
    """A link shows its table's present game and no other, which a freeze may be hiding."""
    if not actor.is_table_link or not game.released_at:
        return True
    return game == latest_game_at(game.table_id)


def position(game: Hanchan) -> dict[str, Any]:
    """All that is needed to take the next hand, from the game's own row."""
    return {
        "uid": str(game.uid),
        "epoch": str(game.event.epoch),
        "revision": game.revision,
        "status": game.status,
        "last_key": game.last_key,
        "state": state_of(game).to_json(),
        "marks": game.marks,
    }


def snapshot(game: Hanchan, actor: Actor) -> dict[str, Any]:
    latest = latest_game_at(game.table_id) if game.table_id and game.released_at else game
    following = latest.number if latest and latest != game else None
    if following and actor.is_table_link:
        return {"following": following}
    record = staff_record(game)
    names = sitters(record.seats)
    is_open = is_open_to(actor, game) and game.status != Hanchan.Status.VOID
    context = _context(game, record, names)
    context.update(game=game, is_staff=not actor.is_table_link)
    settlement = context["settlement"]
    return {
        "following": following,
        "position": position(game),
        "stamp": stamp(game),
        "names": names,
        "named_in": game.revision,  # `position` also comes by itself, without the names
        "terms": terms_stamp(game),
        "is_open": is_open and not game.event.closed_at,
        "last": _last(record, names, may_undo=not (actor.is_table_link and game.undone)),
        "undone": _undone(game, names),
        "referee_called": game.referee_called_at is not None,
        "unconfirmed": game.unconfirmed,
        "played_out": bool(played_out(game.event, [game])),
        "points": [points(seat.points) for seat in settlement.seats] if settlement else None,
        "parts": {
            part: render_to_string(f"staff/entry/{part}.html", context | {"event": game.event})
            for part in ("flags", "history")
        },
    }


def stamp(game: Hanchan) -> str:
    """A game also has to notice its round's clock and, once over, the next game at its table."""
    version = game.event.version if game.released_at else game.revision
    deadline = deadline_of(game)
    return f"{game.event.epoch}.{version}.{deadline and deadline.timestamp()}"


def terms_stamp(game: Hanchan) -> list[object]:
    """When this changes, so do the legal choices that a page was built with."""
    return [game.rules, game.multiplier, game.special_rules]


def step_preview(game: Hanchan, step: Step) -> dict[str, Any]:
    context = {"step": step, "names": names_of(game)}
    return {
        "deltas": step.deltas,
        "chips": [new - old for old, new in zip(step.before.chips, step.after.chips, strict=True)],
        "state": step.after.to_json(),
        "pao": [win.winner for win in step.wins if win.pao_yakuman],
        "summary": render_to_string("event/hand_summary.html", context | {"without_round": True}),
        "working": render_to_string("event/hand_working.html", context),
    }


def _context(game: Hanchan, record: GameRecord, names: list[str]) -> dict[str, Any]:
    finished = game.status == Hanchan.Status.FINISHED
    return {
        "names": names,
        "rows": rows_of(record),
        "held": game.submissions.filter(status__in=Submission.HELD).count(),
        "settlement": finished and settle(record.replay.state, terms_of(game)),
    }


def _last(record: GameRecord, names: list[str], *, may_undo: bool) -> dict[str, Any] | None:
    if not record.lines:
        return None
    context = {"step": record.replay.steps[-1], "names": names}
    summary = render_to_string("event/hand_summary.html", context)
    return {"key": record.lines[-1].key, "summary": summary, "may_undo": may_undo}


def _undone(game: Hanchan, names: list[str]) -> dict[str, Any] | None:
    if not game.undone:
        return None
    line = game.undone[-1]
    return {"key": line["key"], "text": describe_entry(line["data"], names)}
