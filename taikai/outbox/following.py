"""Turning an event's changes into messages, once each and away from any request."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, Q

from scoring.queries.records import game_records
from taikai.models.message import MAIL_TOPICS, Message, Outbox, Topic
from taikai.outbox import news
from tournament.audience import Audience
from tournament.editing import SYSTEM, editing
from tournament.models import Change, ChangeKind, Event

# Setting up a mail server must not write to everyone who ever entered an event.
TOO_OLD = timedelta(days=1)
PLAYER_TOPICS: dict[str, Topic] = {
    ChangeKind.SIGNED_UP: Topic.SIGN_UP,
    ChangeKind.PROMOTED: Topic.PLACE,
}


def follow_changes(now: datetime) -> None:
    events = Event.objects.filter(deleted_at=None).select_related("outbox")
    has_webhook = Q(outbox__webhook_url__gt="")
    is_behind = Q(outbox=None) | Q(version__gt=F("outbox__followed"))
    has_clock = has_webhook & Q(closed_at=None)
    wanted = is_behind if settings.MAIL_CONFIGURED else has_webhook & is_behind
    for event in events.filter(wanted | has_clock):
        follow_event(event, now)


def follow_event(event: Event, now: datetime) -> None:
    outbox = outbox_of(event)
    seen, version = (outbox.followed, outbox.regulation), event.version
    regulation = news.regulation_news(event, now)
    if seen == (version, regulation):
        return
    found = list(_messages(event, outbox, now))
    with editing(event, SYSTEM, now, if_closed=True):
        current, _ = Outbox.objects.get_or_create(event=event)
        if (current.followed, current.regulation) == seen:  # or else another worker was first
            current.followed, current.regulation = version, regulation
            current.save()
            queue(event, [each for each in found if each.topic not in current.muted], now)


def outbox_of(event: Event) -> Outbox:
    return getattr(event, "outbox", None) or Outbox(event_id=event.pk)


def queue(event: Event, messages: list[Message], now: datetime) -> None:
    for message in messages:
        is_mail = message.topic in MAIL_TOPICS
        message.channel = Message.Channel.MAIL if is_mail else Message.Channel.WEBHOOK
        message.event, message.queued_at, message.next_try_at = event, now, now
    Message.objects.bulk_create(messages)


def _messages(event: Event, outbox: Outbox, now: datetime) -> Iterator[Message]:
    unseen = event.changes.filter(version__range=(outbox.followed + 1, event.version))
    changes = list(unseen.filter(at__gt=now - TOO_OLD).defer("before"))
    kinds = {change.kind for change in changes}
    has_closed = ChangeKind.EVENT_CLOSED in kinds and event.closed_at is not None
    if settings.MAIL_CONFIGURED:
        yield from _entry_mail(event, changes)
        if has_closed:
            yield from _result_mail(event)
    if not outbox.webhook_url:
        return
    regulation = news.regulation_news(event, now)
    if outbox.regulation not in (None, regulation) and regulation != {"ended": False}:
        yield Message(topic=Topic.REGULATION, news=regulation)
    if ChangeKind.RULES_CHANGED in kinds and event.games.exists():
        yield Message(topic=Topic.REGULATION)
    yield from _game_posts(event, changes)
    for change in changes:
        if change.kind == ChangeKind.GAMES_STARTED:
            yield Message(topic=Topic.SEATING, news=change.version)
    if has_closed:
        leaders = news.leaders_news(event)
        if leaders != _last_told(event, Topic.STANDINGS, "game").get(None, []):
            yield Message(topic=Topic.STANDINGS, news=leaders)


def _entry_mail(event: Event, changes: list[Change]) -> Iterator[Message]:
    if entries := [change for change in changes if change.kind in PLAYER_TOPICS]:
        reachable = _reachable(event)
        for change in entries:
            if (player_id := (change.after or {})["player"]) in reachable:
                yield Message(topic=PLAYER_TOPICS[change.kind], player_id=player_id)


def _result_mail(event: Event) -> Iterator[Message]:
    """After a reopening, only to those whose result has changed."""
    reachable, told = _reachable(event), _last_told(event, Topic.OWN_RESULT, "player")
    for row in news.final_standings(event):
        standing = news.standing_news(row)
        if row.player_id in reachable and told.get(row.player_id) != standing:
            yield Message(topic=Topic.OWN_RESULT, player_id=row.player_id, news=standing)


def _game_posts(event: Event, changes: list[Change]) -> Iterator[Message]:
    if not changes:
        return
    versions = (changes[0].version, changes[-1].version)
    moved = event.results.filter(Q(added_in__range=versions) | Q(retired_in__range=versions))
    settled = set(moved.values_list("game", flat=True))
    played = {change.game_id for change in changes if change.game_id}
    games = event.games.filter(pk__in=settled | played, import_key="")
    told = _last_told(event, Topic.RESULT, "game")
    cheered = list(event.messages.filter(topic=Topic.YAKUMAN).values_list("game", "news"))
    for record in game_records(Audience.staff(event), games):
        game = record.game
        fresh = game.entries.filter(added_in__gte=versions[0]).values_list("key", flat=True)
        for key in news.yakuman_by_hand(record):
            if (game.pk, key) not in cheered and (game.pk in settled or key in fresh):
                yield Message(topic=Topic.YAKUMAN, game=game, news=key)
        result = news.result_news(record)
        if game.pk in settled and result != told.get(game.pk, []):
            yield Message(topic=Topic.RESULT, game=game, news=result)


def _reachable(event: Event) -> set[int]:
    return set(event.players.exclude(email="").values_list("pk", flat=True))


def _last_told(event: Event, topic: Topic, by: str) -> dict[int | None, object]:
    told = event.messages.filter(topic=topic).exclude(status=Message.Status.DROPPED)
    return dict(told.values_list(by, "news"))
