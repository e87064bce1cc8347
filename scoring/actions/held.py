"""Deciding about an entry that came too late or lost a race."""

from datetime import datetime

from scoring.actions.access import editing_as_staff, refuse_table_link
from scoring.actions.corrections import put_line
from scoring.models import Submission
from scoring.sheet import Line, record_game
from tournament.editing import Actor, editing_game
from tournament.models import ChangeKind
from tournament.refusal import Conflict, gettext_noop


def dismiss_held(held: Submission, *, reason: str = "", actor: Actor, now: datetime) -> None:
    refuse_table_link(actor)
    game = held.game
    with editing_game(game, actor, now, if_closed=True) as edit:
        _decide(held, Submission.Status.DISMISSED)
        before = {"entry": held.data}
        record_game(
            edit,
            game,
            ChangeKind.ENTRY_DISMISSED,
            reason=reason,
            before=before,
            keeps_standings=True,
        )


def accept_held(
    held: Submission,
    *,
    number: int | None = None,
    replace: bool = False,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """Make it entry `number`, moving the present one down or replacing it; by default the last."""
    game = held.game
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        _decide(held, Submission.Status.SAVED)
        if number is None:
            number = game.entry_count + (not replace)
        line = put_line(edit, game, number, Line(held.key, held.data), reason, replace=replace)
        held.entry_key = line.key
        held.save(update_fields=["entry_key"])


def _decide(held: Submission, status: Submission.Status) -> None:
    if not Submission.objects.filter(pk=held.pk, status__in=Submission.HELD).update(status=status):
        raise Conflict("not_held", gettext_noop("That entry has already been dealt with."))
    held.status = status
