from django.db.models import QuerySet

from taikai.models.message import Message
from tournament.models import Event


def failed_messages(event: Event) -> QuerySet[Message]:
    """Those given up on, and those whose last try failed. Newest first."""
    unsent = event.messages.filter(status__in=[Message.Status.PENDING, Message.Status.FAILED])
    return unsent.exclude(error="").order_by("-pk")
