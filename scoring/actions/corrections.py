"""Changing the hands of a game. Each replays it; hands that no longer fit stay, as misfits."""

from datetime import datetime

from scoring.engine import Misfit, parse_entry
from scoring.sheet import Line, lines_of, rewrite, state_of
from tournament.editing import Actor, Edit, editing_game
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
    entry = parse_entry(data)
    with editing_game(game, actor, now, revision=revision) as edit:
        lines = lines_of(game)
        old = _line(lines, number)
        lines[number - 1] = new = Line(old.key, entry.to_json())
        _correct(edit, game, lines, number, old, new, reason)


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
    with editing_game(game, actor, now, revision=revision) as edit:
        lines = lines_of(game)
        _line([*lines, new], number)
        lines.insert(number - 1, new)
        _correct(edit, game, lines, number, None, new, reason)


def remove_hand(
    game: Hanchan,
    number: int,
    *,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    with editing_game(game, actor, now, revision=revision) as edit:
        lines = lines_of(game)
        old = _line(lines, number)
        del lines[number - 1]
        _correct(edit, game, lines, number, old, None, reason)


def undo_hand(game: Hanchan, key: str, *, actor: Actor, now: datetime) -> None:
    """Take back the last entry, which must be the one with `key`: a double tap undoes one."""
    with editing_game(game, actor, now) as edit:
        if not key or key != game.last_key:
            raise Conflict("not_last", gettext_noop("That hand is no longer the last one."))
        *lines, last = lines_of(game)
        undone = [*game.undone, vars(last)]
        rewrite(edit, game, lines)
        game.undone = undone
        edit.record(ChangeKind.HAND_UNDONE, game=game, before=_noted(len(lines) + 1, last))


def redo_hand(game: Hanchan, key: str, *, actor: Actor, now: datetime) -> None:
    with editing_game(game, actor, now) as edit:
        if not game.undone or game.undone[-1]["key"] != key:
            raise Conflict("not_undone", gettext_noop("That hand can no longer be put back."))
        undone, line = game.undone[:-1], Line(**game.undone[-1])
        rewrite(edit, game, [*lines_of(game), line])
        game.undone = undone
        edit.record(ChangeKind.HAND_RESTORED, game=game, after=_noted(game.entry_count, line))


def stop_game(game: Hanchan, key: str, *, actor: Actor, now: datetime) -> None:
    """The last dealer's stop, chosen after the hand with `key` was saved."""
    with editing_game(game, actor, now) as edit:
        if key != game.last_key or game.misfits or not state_of(game).may_stop:
            raise Conflict("cannot_stop", gettext_noop("The dealer cannot end the game now."))
        *lines, last = lines_of(game)
        stopped = Line(key, last.data | {"stop": True})
        rewrite(edit, game, [*lines, stopped])
        edit.record(
            ChangeKind.GAME_FINISHED,
            game=game,
            before=_noted(game.entry_count, last),
            after=_noted(game.entry_count, stopped),
        )


def _correct(
    edit: Edit,
    game: Hanchan,
    lines: list[Line],
    number: int,
    old: Line | None,
    new: Line | None,
    reason: str,
) -> None:
    steps = rewrite(edit, game, lines).steps
    # Later hands may stop fitting, but the one being typed has to fit.
    if new and isinstance(step := steps[number - 1], Misfit):
        raise step.refusal
    edit.record(
        ChangeKind.GAME_CORRECTED,
        game=game,
        reason=reason,
        before=old and _noted(number, old),
        after=new and _noted(number, new),
    )


def _line(lines: list[Line], number: int) -> Line:
    if not 1 <= number <= len(lines):
        message = gettext_noop("This game has no hand %(number)s.")
        raise Refusal("no_such_hand", message, number=number)
    return lines[number - 1]


def _noted(number: int, line: Line) -> dict[str, object]:
    return {"number": number, "entry": line.data}
