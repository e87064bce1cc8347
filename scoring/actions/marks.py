"""What is known of the hand in play: its dice, riichi, fines and dead hands."""

from datetime import datetime

from scoring.actions.access import editing_at_table
from scoring.engine import Hand
from scoring.engine.dice import check_rolls
from scoring.sheet import record_game, terms_of
from tournament.editing import Actor
from tournament.models import ChangeKind, Hanchan
from tournament.refusal import Conflict, Refusal, gettext_noop

MARKS = ("dice", "reroll", "riichi", "fines", "dead")


def mark_hand(game: Hanchan, marks: object, *, after: str, actor: Actor, now: datetime) -> None:
    """Replace the marks of the hand that follows the entry with the key `after`."""
    with editing_at_table(game, actor, now) as edit:
        if after != game.last_key or game.status != Hanchan.Status.RUNNING:
            raise Conflict("hand_over", gettext_noop("That hand is already over."))
        before, game.marks = game.marks, _checked(game, marks)
        if game.marks != before:
            record_game(
                edit, game, ChangeKind.MARKED, before=before, after=game.marks, keeps_standings=True
            )


def _checked(game: Hanchan, marks: object) -> dict[str, object]:
    if not isinstance(marks, dict) or set(marks).difference(MARKS):
        message = gettext_noop("The marks of a hand are: %(names)s.")
        raise Refusal("malformed", message, names=", ".join(MARKS))
    # They are the part of a hand that is known before its outcome, and have the same shape.
    hand = Hand.parse(marks | {"outcome": "draw"})
    check_rolls(hand, terms_of(game))
    return {name: value for name, value in hand.to_json().items() if name in MARKS and value}
