"""Creating an event, and changing the rules and timetable that new games start under."""

import secrets
from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import available_timezones

from django.db import transaction
from django.utils.text import slugify

from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Event, Membership, Role
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset, resolve_rules
from tournament.scheduler.windows import Window, checked_timetable, marathon_windows

MARATHON_FIELD = 16
MARATHON_PRIZES = (40_000, 30_000, 20_000)
USUAL_PRESET = {
    Event.Format.MARATHON: "marathon",
    Event.Format.CLUB: "sendai",
    Event.Format.TOURNAMENT: "wrc-2025",
}


def create_event(
    *,
    name: str,
    day: date,
    time_zone: str,
    event_format: Event.Format = Event.Format.MARATHON,
    preset: str = "",
    slug: str = "",
    fair_lottery: bool | None = None,
    language: str = "ja",
    organiser_id: int | None,
    actor: Actor,
    now: datetime,
) -> Event:
    if time_zone not in available_timezones():
        message = gettext_noop("There is no time zone called %(zone)s.")
        raise Refusal("unknown_time_zone", message, zone=time_zone)
    is_marathon = event_format == Event.Format.MARATHON
    preset = preset or USUAL_PRESET[event_format]
    event = Event(
        name=name,
        slug=slug or free_slug(name, f"{event_format}-{day}"),
        format=event_format,
        date=day,
        time_zone=time_zone,
        language=language,
        preset=preset,
        rules=resolve_rules(preset).model_dump(mode="json"),
        fair_lottery=not is_marathon if fair_lottery is None else fair_lottery,
    )
    if is_marathon:
        event.timetable = [window.to_json() for window in marathon_windows(day, event.zone)]
        event.prizes = list(MARATHON_PRIZES)
        event.capacity = event.prizes_set_for = MARATHON_FIELD
    with transaction.atomic():
        event.save()
        if organiser_id is not None:
            Membership.objects.create(event=event, user_id=organiser_id, role=Role.ORGANISER)
        Edit(event, actor, now).record(ChangeKind.EVENT_CREATED, after={"name": name})
    return event


def free_slug(name: str, otherwise: str) -> str:
    """A Japanese name leaves nothing, or only a number, to make an address from."""
    slug = slugify(name)[:50].strip("-_")
    if not any(character.isalpha() for character in slug):
        slug = otherwise
    return f"{slug}-{secrets.token_hex(2)}" if Event.objects.filter(slug=slug).exists() else slug


def set_timetable(event: Event, windows: Sequence[Window], *, actor: Actor, now: datetime) -> None:
    """Games already started keep their regulation until they are re-scored."""
    with editing(event, actor, now) as edit:
        ordered = checked_timetable(windows, event.zone)
        _check_overrides(event.ruleset, ordered)
        before, event.timetable = event.timetable, [window.to_json() for window in ordered]
        edit.record(ChangeKind.TIMETABLE_CHANGED, before=before, after=event.timetable)


def set_rules(
    event: Event, rules: Ruleset, *, preset: str = "", actor: Actor, now: datetime
) -> None:
    """Games already started keep their rules until they are re-scored."""
    with editing(event, actor, now) as edit:
        _check_overrides(rules, event.windows)
        old, event.rules = event.ruleset.model_dump(mode="json"), rules.model_dump(mode="json")
        event.preset = preset or event.preset
        changed = [name for name, value in event.rules.items() if old[name] != value]
        edit.record(
            ChangeKind.RULES_CHANGED,
            before={name: old[name] for name in changed},
            after={name: event.rules[name] for name in changed},
        )


def _check_overrides(rules: Ruleset, windows: Sequence[Window]) -> None:
    """Refuse now what would otherwise stop a game from starting in the small hours."""
    for window in windows:
        rules.overridden(window.overrides)
