"""Whether a game counts, and whether it needs someone's attention."""

from datetime import datetime

from scoring.actions.access import editing_as_staff, editing_at_table, refuse_table_link
from scoring.sheet import (
    carry_results,
    lines_of,
    record_game,
    rewrite,
    state_of,
    take_state,
)
from tournament.actions.games import release
from tournament.editing import Actor, checked_reason, editing_game
from tournament.models import ChangeKind, Hanchan
from tournament.models.hanchan import MAX_DISPUTE_LENGTH
from tournament.refusal import Conflict, Refusal, gettext_noop


def confirm_game(
    game: Hanchan, *, revision: int | None = None, actor: Actor, now: datetime
) -> None:
    """Let a game that the players entered themselves count."""
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        _require_finished(game)
        if game.unconfirmed:
            state = state_of(game)
            # Misfits leave the result provisional, but there has to be one.
            game.unconfirmed, game.status = False, Hanchan.Status.RUNNING
            take_state(edit, game, state)
            record_game(edit, game, ChangeKind.GAME_CONFIRMED, after={"scores": state.scores})


def reopen_game(
    game: Hanchan, *, reason: str = "", revision: int | None = None, actor: Actor, now: datetime
) -> None:
    """Take back what ended the game: the dealer's stop, or else its last entry."""
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        _require_finished(game)
        if game.misfits:
            raise Conflict("has_misfits", gettext_noop("Mend the hands that do not fit first."))
        *lines, last = lines_of(game)
        if last.data.get("stop"):
            rewrite(edit, game, [*lines, last.without("stop")])
        if game.status == Hanchan.Status.FINISHED:
            rewrite(edit, game, lines)
            game.undone = [vars(last)]
        before = last.noted(len(lines) + 1)
        record_game(edit, game, ChangeKind.GAME_REOPENED, reason=reason, before=before)


def void_game(
    game: Hanchan, *, reason: str, revision: int | None = None, actor: Actor, now: datetime
) -> None:
    """The game stops counting and frees its table. Its hands are kept."""
    reason = checked_reason(reason, required=True)
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        before = {"status": game.status}
        game.status, game.provisional = Hanchan.Status.VOID, False
        game.marks, game.referee_called_at = {}, None
        game.results.retire(edit.version)
        release(edit, game)
        after = {"status": game.status}
        record_game(edit, game, ChangeKind.GAME_VOIDED, reason=reason, before=before, after=after)


def restore_game(
    game: Hanchan, *, reason: str = "", revision: int | None = None, actor: Actor, now: datetime
) -> None:
    """Undo a voiding. Like reopening, it takes back no seat or table."""
    with editing_as_staff(game, actor, now, revision=revision, if_void=True) as edit:
        if game.status != Hanchan.Status.VOID:
            raise Conflict("not_void", gettext_noop("This game is not void."))
        before = {"status": game.status}
        voided_in = game.changes.filter(kind=ChangeKind.GAME_VOIDED).order_by("-version")[:1]
        counted = list(game.results.filter(retired_in__in=voided_in.values("version")))
        carry_results(edit, game, counted)
        game.status, game.provisional = Hanchan.Status.RUNNING, bool(counted)
        take_state(edit, game, state_of(game))
        after = {"status": game.status}
        record_game(edit, game, ChangeKind.GAME_UNVOIDED, reason=reason, before=before, after=after)


def set_dispute(
    game: Hanchan, dispute: str, *, reason: str = "", actor: Actor, now: datetime
) -> None:
    """Say what is disputed, or nothing to settle it. Play goes on either way."""
    dispute = dispute.strip()
    if len(dispute) > MAX_DISPUTE_LENGTH:
        message = gettext_noop("A reason has at most %(limit)s characters.")
        raise Refusal("reason_too_long", message, limit=MAX_DISPUTE_LENGTH)
    with editing_as_staff(game, actor, now, if_void=True) as edit:
        if dispute != game.dispute:
            before, game.dispute = {"dispute": game.dispute}, dispute
            record_game(
                edit,
                game,
                ChangeKind.DISPUTE_CHANGED,
                reason=reason,
                before=before,
                after={"dispute": dispute},
                keeps_standings=True,
            )


def call_referee(game: Hanchan, *, actor: Actor, now: datetime) -> None:
    with editing_at_table(game, actor, now) as edit:
        if not game.referee_called_at:
            game.referee_called_at = now
            after = {"called": True}
            record_game(edit, game, ChangeKind.REFEREE_CALL, after=after, keeps_standings=True)


def answer_referee_call(game: Hanchan, *, actor: Actor, now: datetime) -> None:
    refuse_table_link(actor)
    with editing_game(game, actor, now, if_closed=True) as edit:
        if game.referee_called_at:
            game.referee_called_at = None
            after = {"called": False}
            record_game(edit, game, ChangeKind.REFEREE_CALL, after=after, keeps_standings=True)


def _require_finished(game: Hanchan) -> None:
    if game.status != Hanchan.Status.FINISHED:
        raise Conflict("not_finished", gettext_noop("This game has not finished."))
