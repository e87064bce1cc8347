"""Closing the books, and opening them again."""

from datetime import datetime

from django.db.models import Q, QuerySet

from scoring.models import Award
from scoring.queries.prizes import prize_table
from tournament.editing import Actor, checked_reason, editing
from tournament.models import ChangeKind, Event, Hanchan
from tournament.refusal import Conflict, gettext_noop


def unsettled_games(event: Event) -> QuerySet[Hanchan]:
    unsettled = (
        Q(status=Hanchan.Status.RUNNING)
        | Q(provisional=True)
        | Q(unconfirmed=True)
        | ~Q(dispute="")
    )
    return event.games.exclude(status=Hanchan.Status.VOID).filter(unsettled)


def refuse_if_unsettled(event: Event) -> None:
    if numbers := list(unsettled_games(event).values_list("number", flat=True)):
        message = gettext_noop(
            "These games are still open, unconfirmed, provisional or disputed: %(numbers)s."
        )
        raise Conflict("games_unsettled", message, numbers=", ".join(map(str, numbers)))


def close_event(event: Event, *, actor: Actor, now: datetime) -> list[Award]:
    with editing(event, actor, now) as edit:
        refuse_if_unsettled(event)
        # A prize that a reopening left as it was is still paid.
        winners = prize_table(event).winners
        event.awards.all().delete()
        awards = Award.objects.bulk_create(
            Award(
                event=event,
                player_id=row.player_id,
                place=row.place or 0,
                amount=row.prize,
                paid_at=paid_at,
            )
            for row, _, paid_at in winners
        )
        event.closed_at, event.sign_up_open = now, False
        edit.record(ChangeKind.EVENT_CLOSED, after={row.name: row.prize for row, *_ in winners})
    return awards


def reopen_event(event: Event, *, reason: str, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now, if_closed=True) as edit:
        if not event.closed_at:
            raise Conflict("event_open", gettext_noop("The event is not closed."))
        reason = checked_reason(reason, required=True)
        event.closed_at = None
        edit.record(ChangeKind.EVENT_REOPENED, reason=reason)


def mark_prize_paid(
    event: Event, player_id: int, *, paid: bool, actor: Actor, now: datetime
) -> None:
    with editing(event, actor, now, if_closed=True) as edit:
        award = next((each for each in event.awards.all() if each.player_id == player_id), None)
        if award is None or not event.closed_at:
            raise Conflict("no_prize", gettext_noop("That player has not been awarded a prize."))
        if paid == bool(award.paid_at):
            return
        award.paid_at = now if paid else None
        award.save()
        after = {"name": award.player.name, "amount": award.amount, "paid": paid}
        edit.record(ChangeKind.PRIZE_PAID, after=after, keeps_standings=True)
