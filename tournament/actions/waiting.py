"""The pool's wait for tables that are in their last hand."""

from tournament.editing import Edit
from tournament.models import Hanchan


def begin_wait(edit: Edit, ended: Hanchan) -> None:
    """Fix the set of tables to wait for, unless `ended` is only joining a wait under way."""
    event = edit.event
    if not event.is_rolling or event.wait_began_at:
        return
    if event.games.filter(in_last_hand=True).exclude(pk=ended.pk).update(awaited=True):
        event.wait_began_at = edit.now
