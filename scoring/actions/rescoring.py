"""Bringing started games under the event's present rules and timetable, on request only."""

from datetime import datetime

from scoring.engine import parse_entry
from scoring.sheet import Line, rewrite_each
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Event, Hanchan
from tournament.regulation import Regulation, games_out_of_step


def rescore_games(event: Event, *, reason: str = "", actor: Actor, now: datetime) -> list[Hanchan]:
    """A game whose start is now outside the timetable keeps the regulation that it has."""
    rescored = []
    with editing(event, actor, now) as edit:
        for game, regulation in games_out_of_step(event):
            if regulation:
                before = Regulation.of(game).to_json()
                apply_regulation(edit, game, regulation)
                after = regulation.to_json()
                edit.record(
                    ChangeKind.GAME_RESCORED, game=game, reason=reason, before=before, after=after
                )
                rescored.append(game)
    return rescored


def apply_regulation(edit: Edit, game: Hanchan, regulation: Regulation) -> None:
    if regulation != Regulation.of(game):
        game.marks = {k: v for k, v in game.marks.items() if k not in ("dice", "reroll")}
    game.rules = regulation.rules.model_dump(mode="json")
    game.multiplier, game.special_rules = regulation.multiplier, regulation.special_rules
    rewrite_each(edit, game, lambda line: _with_dice_noted(line, game.special_rules))


def _with_dice_noted(line: Line, special_rules: bool) -> Line:
    """Under special rules a hand without dice says so. Real dice stay, for staff to decide on."""
    if line.data.get("dice") or parse_entry(line.data).is_ruling:
        return line
    return Line(line.key, line.data | {"dice": None}) if special_rules else line.without("dice")
