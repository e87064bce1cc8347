"""Changing the hands of a game. Each replays it; hands that no longer fit stay, as misfits."""

from datetime import datetime

from scoring.actions.access import (
    check_entry_allowed,
    check_undo_allowed,
    editing_as_staff,
    editing_at_table,
    note_author,
)
from scoring.engine import Misfit, parse_entry
from scoring.sheet import Line, lines_of, rewrite, state_of
from tournament.editing import Actor, Edit
from tournament.models import ChangeKind, Hanchan
from tournament.refusal import Conflict, Refusal, gettext_noop


def correct_hand(
    game: Hanchan,
    number: int,
    data: object,
    *,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    new = Line.new(parse_entry(data))
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        put_line(edit, game, number, new, reason, replace=True)


def insert_hand(
    game: Hanchan,
    number: int,
    data: object,
    *,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """The new entry becomes entry `number`."""
    new = Line.new(parse_entry(data))
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        put_line(edit, game, number, new, reason, replace=False)


def remove_hand(
    game: Hanchan,
    number: int,
    *,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        lines = lines_of(game)
        _check_number(number, len(lines))
        old = lines.pop(number - 1)
        rewrite(edit, game, lines)
        edit.record(ChangeKind.GAME_CORRECTED, game=game, reason=reason, before=old.noted(number))


def undo_hand(game: Hanchan, key: str, *, actor: Actor, now: datetime) -> None:
    """Take back the last entry, which must be the one with `key`: a double tap undoes one."""
    with editing_at_table(game, actor, now) as edit:
        if not key or key != game.last_key:
            raise Conflict("not_last", gettext_noop("That hand is no longer the last one."))
        *lines, last = lines_of(game)
        check_undo_allowed(actor, game, parse_entry(last.data))
        note_author(edit, game)
        undone = [*game.undone, vars(last)]
        rewrite(edit, game, lines)
        game.undone = undone
        edit.record(ChangeKind.HAND_UNDONE, game=game, before=last.noted(len(lines) + 1))


def redo_hand(game: Hanchan, key: str, *, actor: Actor, now: datetime) -> None:
    with editing_at_table(game, actor, now) as edit:
        if not game.undone or game.undone[-1]["key"] != key:
            raise Conflict("not_undone", gettext_noop("That hand can no longer be put back."))
        undone, line = game.undone[:-1], Line(**game.undone[-1])
        check_entry_allowed(actor, parse_entry(line.data))
        note_author(edit, game)
        rewrite(edit, game, [*lines_of(game), line])
        game.undone = undone
        edit.record(ChangeKind.HAND_RESTORED, game=game, after=line.noted(game.entry_count))


def stop_game(game: Hanchan, key: str, *, actor: Actor, now: datetime) -> None:
    """The last dealer's stop, chosen after the hand with `key` was saved."""
    with editing_at_table(game, actor, now) as edit:
        state = state_of(game)
        if key != game.last_key or game.misfits or state.finished or not state.may_stop:
            raise Conflict("cannot_stop", gettext_noop("The dealer cannot end the game now."))
        note_author(edit, game)
        *lines, last = lines_of(game)
        stopped = Line(key, last.data | {"stop": True})
        rewrite(edit, game, [*lines, stopped])
        edit.record(
            ChangeKind.GAME_FINISHED,
            game=game,
            before=last.noted(game.entry_count),
            after=stopped.noted(game.entry_count),
        )


def put_line(
    edit: Edit, game: Hanchan, number: int, new: Line, reason: str, *, replace: bool
) -> Line:
    """Make `new` entry `number`. A replacement takes over the old key, which phones may hold."""
    lines = lines_of(game)
    _check_number(number, len(lines) + (not replace))
    old = lines.pop(number - 1) if replace else None
    new = Line(old.key, new.data) if old else new
    lines.insert(number - 1, new)
    step = rewrite(edit, game, lines).steps[number - 1]
    # Later hands may stop fitting, but the one being typed has to fit.
    if isinstance(step, Misfit):
        raise step.refusal
    edit.record(
        ChangeKind.GAME_CORRECTED,
        game=game,
        reason=reason or step.entry.reason,
        before=old and old.noted(number),
        after=new.noted(number),
    )
    return new


def _check_number(number: int, last: int) -> None:
    if not 1 <= number <= last:
        message = gettext_noop("This game has no hand %(number)s.")
        raise Refusal("no_such_hand", message, number=number)
