"""Correcting when a game started, which may put it under another regulation."""

from dataclasses import replace
from datetime import datetime

from scoring.actions.access import editing_as_staff
from scoring.actions.rescoring import apply_regulation
from scoring.sheet import carry_results, lines_of, record_game, rewrite_each
from tournament.editing import Actor
from tournament.models import ChangeKind, Hanchan
from tournament.refusal import Conflict, Refusal, gettext_noop
from tournament.regulation import Regulation, regulation_for_start, regulation_in_force


def correct_start(
    game: Hanchan,
    started_at: datetime,
    *,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    check_not_in_future(started_at, now)
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        before = _noted(game)
        regulation = regulation_for_start(edit.event, started_at)
        former = regulation_in_force(edit.event, game.started_at)
        if former and former.rules == regulation.rules:
            # Rules edited since the game began reach it only by re-scoring.
            regulation = replace(regulation, rules=Regulation.of(game).rules)
        game.started_at = started_at
        if game.table_id is None:  # a paper game, of which no other time is known
            game.released_at = started_at
        apply_regulation(edit, game, regulation)
        if game.provisional:  # careers learn of the games' new order from new result rows
            carry_results(edit, game, list(game.results.current()))
        record_game(
            edit, game, ChangeKind.START_CORRECTED, reason=reason, before=before, after=_noted(game)
        )


def drop_dice(
    game: Hanchan, *, reason: str = "", revision: int | None = None, actor: Actor, now: datetime
) -> None:
    """Mend every hand of a game that was moved out of a special-rule window."""
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        dice = [line.data.get("dice") for line in lines_of(game)]
        if game.special_rules or not any(dice):
            raise Conflict("no_stray_dice", gettext_noop("This game has no dice to drop."))
        rewrite_each(edit, game, lambda line: line.without("dice", "reroll"))
        record_game(edit, game, ChangeKind.GAME_CORRECTED, reason=reason, before={"dice": dice})


def check_not_in_future(started_at: datetime, now: datetime) -> None:
    if started_at > now:
        raise Refusal("start_in_future", gettext_noop("The start time is in the future."))


def _noted(game: Hanchan) -> dict[str, object]:
    return {
        "started_at": game.started_at.isoformat(),
        "multiplier": game.multiplier,
        "special_rules": game.special_rules,
    }
