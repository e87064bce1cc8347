"""Bringing started games under the event's present rules and timetable, on request only."""

from datetime import datetime

from scoring.sheet import lines_of, rewrite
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
    game.rules = regulation.rules.model_dump(mode="json")
    game.multiplier, game.special_rules = regulation.multiplier, regulation.special_rules
    rewrite(edit, game, lines_of(game))
