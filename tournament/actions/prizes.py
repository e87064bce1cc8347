"""Setting what each place wins."""

from collections.abc import Sequence
from datetime import datetime

from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event
from tournament.models.event import MAX_AMOUNT, MAX_PLAYERS
from tournament.refusal import Refusal, gettext_noop


def set_prizes(event: Event, prizes: Sequence[int], *, actor: Actor, now: datetime) -> None:
    """First place first. Setting them, even as they were, accepts them for today's field."""
    if len(prizes) > MAX_PLAYERS:
        message = gettext_noop("An event has at most %(limit)s prizes.")
        raise Refusal("too_many_prizes", message, limit=MAX_PLAYERS)
    amounts = [checked_amount(prize) for prize in prizes]
    with editing(event, actor, now) as edit:
        before, event.prizes = event.prizes, amounts
        # Without a cap the field is meant to grow, and each newcomer would raise the question.
        event.prizes_set_for = event.field_size() if amounts and event.capacity else None
        edit.record(ChangeKind.PRIZES_CHANGED, before=before, after=amounts)


def checked_amount(amount: object) -> int:
    if type(amount) is not int or not 0 <= amount <= MAX_AMOUNT:
        message = gettext_noop("An amount is a whole number from 0 to %(limit)s.")
        raise Refusal("bad_amount", message, limit=f"{MAX_AMOUNT:,}")
    return amount
