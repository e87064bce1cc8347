"""Deciding about an entry that came too late or lost a race."""

from datetime import datetime

from scoring.actions.access import editing_as_staff, refuse_table_link
from scoring.actions.corrections import put_line, undo_hand
from scoring.actions.entry import check_key, refuse_reused_key
from scoring.engine import parse_entry
from scoring.models import Submission
from scoring.reseating import as_seated_now
from scoring.sheet import Line, record_game
from tournament.editing import Actor, Edit, editing_game
from tournament.models import ChangeKind, Hanchan
from tournament.refusal import Conflict, gettext_noop


def dismiss_held(held: Submission, *, reason: str = "", actor: Actor, now: datetime) -> None:
    refuse_table_link(actor)
    with editing_game(held.game, actor, now, if_closed=True) as edit:
        _dismiss(edit, held.game, held, reason)


def withdraw_entry(
    game: Hanchan,
    data: object,
    *,
    key: str,
    named_in: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """A phone takes back what it sent under `key`, without knowing whether that arrived."""
    check_key(key)
    entry = parse_entry(data)
    with editing_game(game, actor, now, if_closed=True) as edit:
        entry = as_seated_now(game, entry, named_in)
        sent = edit.event.submissions.filter(key=key).first()
        if not sent:
            # The key is spent, in case the first request is still on its way.
            edit.event.submissions.create(
                game=game,
                key=key,
                data=entry.to_json(),
                status=Submission.Status.DISMISSED,
                actor=actor.name,
                at=now,
            )
        elif (sent.game_id, sent.data) != (game.pk, entry.to_json()):
            refuse_reused_key()
        elif sent.status in Submission.HELD:
            _dismiss(edit, game, sent, "")
        elif game.entries.current().filter(key=key).exists():
            undo_hand(game, key, actor=actor, now=now)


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


def _dismiss(edit: Edit, game: Hanchan, held: Submission, reason: str) -> None:
    _decide(held, Submission.Status.DISMISSED)
    before = {"entry": held.data}
    record_game(
        edit, game, ChangeKind.ENTRY_DISMISSED, reason=reason, before=before, keeps_standings=True
    )


def _decide(held: Submission, status: Submission.Status) -> None:
    if not Submission.objects.filter(pk=held.pk, status__in=Submission.HELD).update(status=status):
        raise Conflict("not_held", gettext_noop("That entry has already been dealt with."))
    held.status = status
