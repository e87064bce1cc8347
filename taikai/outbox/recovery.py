"""Starting afresh from an event's present, so that its past is not told again."""

from taikai.models.message import Message, Outbox
from tournament.models import Event


def forget_pending() -> None:
    """After a restore: what the backup had yet to send has probably been sent since."""
    Message.objects.filter(status__in=[Message.Status.PENDING, Message.Status.FAILED]).update(
        status=Message.Status.DROPPED, leased_until=None, error=""
    )
    for event in Event.objects.all():
        skip_history(event)


def skip_history(event: Event) -> None:
    Outbox.objects.update_or_create(
        event=event, defaults={"followed": event.version, "regulation": None}
    )
