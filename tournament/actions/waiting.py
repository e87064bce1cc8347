"""The pool's wait for tables that are in their last hand."""

from datetime import datetime

from tournament.editing import Actor, Edit, editing_game
from tournament.models import ChangeKind, Hall, Hanchan
from tournament.queries.waits import current_wait, lapse_of
from tournament.refusal import Conflict, gettext_noop


def begin_wait(edit: Edit, ending: Hanchan) -> None:
    """Fix the set of tables to wait for, unless `ending` is only joining a wait under way.

    Called before `ending` is released or saved: its stored row says whether it was awaited.
    """
    event = edit.event
    if not event.is_rolling:
        return
    if wait := current_wait(event, edit.now):
        if wait.games in ([], [ending]):
            end_wait(edit)
        return
    end_wait(edit)
    last_hands = event.games.filter(in_last_hand=True, released_at=None).exclude(pk=ending.pk)
    if lapse_of(event, edit.now) > edit.now and last_hands.update(awaited=True):
        event.wait_began_at = edit.now


def end_wait(edit: Edit) -> None:
    """The caller records the change."""
    if edit.event.wait_began_at:
        edit.event.wait_began_at = None
        edit.event.games.filter(awaited=True).update(awaited=False)
        Hall.objects.filter(event=edit.event).update(awaits_any_table=False)


def flag_last_hand(game: Hanchan, flagged: bool = True, *, actor: Actor, now: datetime) -> None:
    """For a table whose hands are kept on paper. A wait under way does not grow by it."""
    with editing_game(game, actor, now) as edit:
        if game.released_at:
            raise Conflict("game_over", gettext_noop("That game has already ended."))
        if game.in_last_hand == flagged:
            return
        game.in_last_hand, game.awaited = flagged, False
        after = {"in_last_hand": flagged}
        edit.record(ChangeKind.WAIT_CHANGED, game=game, after=after, keeps_standings=True)
