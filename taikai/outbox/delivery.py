"""Sending what is due, at least once. Any number of senders may run at the same time."""

import logging
import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone, translation

from taikai.models.message import Message, Topic
from taikai.outbox.failure import Failure
from taikai.outbox.following import outbox_of
from taikai.outbox.letters import letter_for
from taikai.outbox.mail import send_mail
from taikai.outbox.posts import post_for
from taikai.outbox.webhook import send_post
from tournament.refusal import gettext_noop

logger = logging.getLogger(__name__)
Status = Message.Status

LEASE = timedelta(minutes=2)
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 15 * 60
MAX_ATTEMPTS = 20
# A run hands back after this long, so that new changes are looked at.
RUN_SECONDS = 10
FINAL_TOPICS = (Topic.OWN_RESULT, Topic.STANDINGS)
SPOILERS = (Topic.RESULT, Topic.YAKUMAN, *FINAL_TOPICS)


def deliver_due(now: datetime) -> None:
    began = time.monotonic()
    while (elapsed := time.monotonic() - began) < RUN_SECONDS:
        moment = now + timedelta(seconds=elapsed)
        message = _due(moment).first()
        if message is None:
            return
        if _take_lease(message, moment):
            _try(message, moment)


def unheld() -> QuerySet[Message]:
    """All that waits to be sent, but for what must wait for a reveal or for the close."""
    return (
        Message.objects.filter(status=Status.PENDING, event__deleted_at=None)
        .exclude(topic__in=SPOILERS, event__frozen_in__isnull=False)
        .exclude(topic__in=FINAL_TOPICS, event__closed_at=None)
    )


def _due(now: datetime) -> QuerySet[Message]:
    """An event's posts go out in order, so a pause that Discord asks for holds for all of them."""
    ahead = unheld().filter(
        event=OuterRef("event"), channel=Message.Channel.WEBHOOK, pk__lt=OuterRef("pk")
    )
    return (
        unheld()
        .filter(Q(leased_until=None) | Q(leased_until__lte=now), next_try_at__lte=now)
        .filter(Q(channel=Message.Channel.MAIL) | Q(topic=Topic.TEST) | ~Exists(ahead))
        .select_related("event__outbox", "player")
        .order_by("attempts", "pk")
    )


def _as_read(message: Message) -> QuerySet[Message]:
    return Message.objects.filter(
        pk=message.pk,
        status=Status.PENDING,
        attempts=message.attempts,
        leased_until=message.leased_until,
    )


def _take_lease(message: Message, now: datetime) -> bool:
    taken = _as_read(message).update(attempts=message.attempts + 1, leased_until=now + LEASE)
    message.attempts, message.leased_until = message.attempts + 1, now + LEASE
    return bool(taken)


def _try(message: Message, now: datetime) -> None:
    outcome: dict[str, object]
    try:
        outcome = {"status": Status.SENT if _send(message, now) else Status.DROPPED, "error": ""}
    except Failure as failure:
        outcome = _after_failure(message, failure, now)
    except DatabaseError:
        raise  # the lease runs out, and it is tried again
    except Exception:
        # One message that cannot be written must not hold up those behind it.
        logger.exception("Message %s could not be written", message.pk)
        fault = gettext_noop("Taikai could not write this message. The server's log says why.")
        outcome = _after_failure(message, Failure(fault, final=True), now)
    _as_read(message).update(leased_until=None, **outcome)


def _send(message: Message, now: datetime) -> bool:
    """False when there is no longer anything to say, or anyone to say it to."""
    event, player = message.event, message.player
    with (
        translation.override((player and player.language) or event.language),
        timezone.override(event.zone),
    ):
        if player:
            letter = player.email and settings.MAIL_CONFIGURED and letter_for(message, player, now)
            if letter:
                send_mail(player.email, letter, f"{event.epoch.hex}.{message.pk}")
            return bool(letter)
        url = outbox_of(event).webhook_url
        parts = post_for(message, now) if url else []
        # Each part is counted as it goes, so that a pause after one does not repeat it.
        for number, part in enumerate(parts[message.parts_sent :], message.parts_sent + 1):
            send_post(url, part)
            if number < len(parts):
                _as_read(message).update(parts_sent=number)
        return bool(parts)


def _after_failure(message: Message, failure: Failure, now: datetime) -> dict[str, object]:
    error = {"error": failure.template, "error_code": failure.code}
    if failure.final or message.attempts >= MAX_ATTEMPTS or message.topic == Topic.TEST:
        logger.warning("Message %s has failed: %s", message.pk, failure)
        return {"status": Status.FAILED, **error}
    if failure.wait is not None:  # routine, so the desk is not troubled with it
        return {"next_try_at": now + timedelta(seconds=failure.wait), "error": ""}
    wait = min(FIRST_WAIT_SECONDS * 2 ** (message.attempts - 1), LONGEST_WAIT_SECONDS)
    return {"next_try_at": now + timedelta(seconds=wait), **error}
