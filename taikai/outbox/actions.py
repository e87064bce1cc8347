"""What an organiser does to an event's messages. All of it works on a closed event too."""

from collections.abc import Iterable
from datetime import datetime

from taikai.models.message import Message, Outbox, Topic
from taikai.outbox import news
from taikai.outbox.following import follow_event, queue
from taikai.outbox.queries import failed_messages
from taikai.outbox.targets import checked_url
from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event
from tournament.refusal import Refusal, gettext_noop

Status = Message.Status


def set_messages(
    event: Event,
    *,
    webhook_url: str | None = None,
    muted: Iterable[str] | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """What is None stays as it is, and an empty address takes the webhook away."""
    url = checked_url(webhook_url) if webhook_url else webhook_url
    with editing(event, actor, now, if_closed=True) as edit:
        follow_event(event, now)  # what has already happened goes by the old settings
        outbox = Outbox.objects.get(event=event)
        before = _described(outbox)
        if url is not None:
            outbox.webhook_url, outbox.regulation = url, news.regulation_news(event, now)
        if muted is not None:
            outbox.muted = sorted(muted)
        outbox.save()
        unsent = event.messages.filter(status__in=[Status.PENDING, Status.FAILED])
        unsent.filter(topic__in=outbox.muted).update(status=Status.DROPPED)
        posts = unsent.filter(channel=Message.Channel.WEBHOOK)
        if not outbox.webhook_url:
            posts.update(status=Status.DROPPED)
        elif url:
            posts.update(next_try_at=now)
        after = _described(outbox)
        edit.record(ChangeKind.SETTINGS_CHANGED, before=before, after=after, keeps_standings=True)


def send_test(event: Event, *, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now, if_closed=True):
        if not Outbox.objects.filter(event=event).exclude(webhook_url="").exists():
            raise Refusal("no_webhook", gettext_noop("Save a webhook's address first."))
        tests = event.messages.filter(topic=Topic.TEST).exclude(status=Status.SENT)
        tests.update(status=Status.DROPPED)
        queue(event, [Message(topic=Topic.TEST)], now)


def retry_failed(event: Event, *, now: datetime) -> int:
    return failed_messages(event).update(
        status=Status.PENDING, attempts=0, next_try_at=now, leased_until=None, error=""
    )


def dismiss_failed(event: Event) -> int:
    return failed_messages(event).update(status=Status.DROPPED)


def _described(outbox: Outbox) -> dict[str, object]:
    """The address is a secret, so the log only says that there is one."""
    return {"webhook": bool(outbox.webhook_url), "muted": outbox.muted}
