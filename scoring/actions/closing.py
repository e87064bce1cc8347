"""Closing the books, and opening them again."""

from datetime import datetime

from django.db.models import Q, QuerySet

from scoring.models import Award
from scoring.queries.standings import standings
from tournament.audience import Audience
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


def close_event(event: Event, *, actor: Actor, now: datetime) -> list[Award]:
    with editing(event, actor, now) as edit:
        if numbers := list(unsettled_games(event).values_list("number", flat=True)):
            message = gettext_noop(
                "These games are still open, unconfirmed, provisional or disputed: %(numbers)s."
            )
            raise Conflict("games_unsettled", message, numbers=", ".join(map(str, numbers)))
        # A prize that a reopening left as it was is still paid.
        paid = {(award.player_id, award.amount): award.paid_at for award in event.awards.all()}
        event.awards.all().delete()
        winners = [row for row in standings(Audience.staff(event)) if row.prize]
        awards = Award.objects.bulk_create(
            Award(
                event=event,
                player_id=row.player_id,
                place=row.place or 0,
                amount=row.prize,
                paid_at=paid.get((row.player_id, row.prize)),
            )
            for row in winners
        )
        event.closed_at, event.sign_up_open = now, False
        edit.record(ChangeKind.EVENT_CLOSED, after={row.name: row.prize for row in winners})
    return awards


def reopen_event(event: Event, *, reason: str, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now, if_closed=True) as edit:
        if not event.closed_at:
            raise Conflict("event_open", gettext_noop("The event is not closed."))
        event.closed_at = None
        edit.record(ChangeKind.EVENT_REOPENED, reason=checked_reason(reason, required=True))
