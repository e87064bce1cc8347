"""Creating an event, and changing the rules and timetable that new games start under."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db import IntegrityError, transaction
from django.utils.text import slugify

from tournament.actions.fields import checked_field
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Event, Membership, Role, Table
from tournament.refusal import Conflict, gettext_noop
from tournament.rules import Ruleset, resolve_rules
from tournament.scheduler.windows import Window, checked_timetable, marathon_windows

MARATHON_FIELD = 16
MARATHON_PRIZES = (40_000, 30_000, 20_000)
USUAL_PRESET = {
    Event.Format.MARATHON: "marathon",
    Event.Format.CLUB: "sendai",
    Event.Format.TOURNAMENT: "wrc-2025",
}
# What an event is set up with, as against who it is and what has happened in it.
COPIED = (
    *("format", "language", "visibility", "preset", "rules", "prizes", "prizes_set_for"),
    *("unit", "chip_value", "stakes_rounding", "capacity", "confirm_link_games"),
    *("ranking", "run_length", "minimum_games", "tie_breaks"),
    *("fair_lottery", "wait_minutes", "wait_margin_minutes", "round_minutes", "time_up"),
)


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
    event_format = checked_field("format", event_format)
    is_marathon = event_format == Event.Format.MARATHON
    event = _named(Event(format=event_format), name, day, time_zone, slug)
    event.language = checked_field("language", language)
    event.preset = preset or USUAL_PRESET[event_format]
    event.rules = resolve_rules(event.preset).model_dump(mode="json")
    event.fair_lottery = not is_marathon if fair_lottery is None else fair_lottery
    if is_marathon:
        event.timetable = [window.to_json() for window in marathon_windows(event.date, event.zone)]
        event.prizes = list(MARATHON_PRIZES)
        event.capacity = event.prizes_set_for = MARATHON_FIELD
    _found(Edit(event, actor, now), organiser_id)
    return event


@transaction.atomic
def copy_event(
    source: Event,
    *,
    name: str,
    day: date,
    time_zone: str,
    slug: str = "",
    organiser_id: int | None,
    actor: Actor,
    now: datetime,
) -> Event:
    """The same rules, timetable, prizes, settings and tables, with no players, games or staff."""
    event = Event(**{field: getattr(source, field) for field in COPIED})
    _named(event, name, day, time_zone, slug)
    event.timetable = moved_timetable(source, event.date, event.zone)
    _found(Edit(event, actor, now), organiser_id)
    Table.objects.bulk_create(
        Table(event=event, number=table.number, is_open=table.is_open)
        for table in source.tables.all()
    )
    return event


def moved_timetable(event: Event, day: date, zone: ZoneInfo) -> list[dict[str, object]]:
    """The event's windows on another day or in another zone, at the same hours on the wall."""

    def moved(moment: datetime) -> datetime:
        return (moment.astimezone(event.zone) + (day - event.date)).replace(tzinfo=zone)

    windows = [
        replace(window, starts_at=moved(window.starts_at), ends_at=moved(window.ends_at))
        for window in event.windows
    ]
    return [window.to_json() for window in checked_timetable(windows, zone)]


def _named(event: Event, name: str, day: date, time_zone: str, slug: str) -> Event:
    event.name = checked_field("name", name)
    event.date = checked_field("date", day)
    event.time_zone = checked_field("time_zone", time_zone)
    event.slug = checked_field("slug", slug or free_slug(name, f"{event.format}-{event.date}"))
    return event


@transaction.atomic
def _found(edit: Edit, organiser_id: int | None) -> None:
    event = edit.event
    try:
        event.save()
    except IntegrityError:
        message = gettext_noop("Another event has the address “%(slug)s”. Choose a different one.")
        raise Conflict("address_taken", message, slug=event.slug) from None
    if organiser_id is not None:
        Membership.objects.create(event=event, user_id=organiser_id, role=Role.ORGANISER)
    edit.record(ChangeKind.EVENT_CREATED, after={"name": event.name})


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
