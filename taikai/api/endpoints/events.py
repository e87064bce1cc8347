import datetime as dt
from typing import Any, Self, cast

from django.db.models import Q
from django.urls import reverse
from pydantic import Field, StrictBool

from taikai.addresses import public_url
from taikai.api.access import Level, forbidden
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.fields import Body, Page, PresetName, Shape, Text
from taikai.models.token import Scope, Token
from tournament import models
from tournament.actions import events
from tournament.actions.sign_up import places_left
from tournament.regulation import regulation_in_force
from tournament.scheduler.windows import next_boundary


class Index(Shape):
    events: str
    docs: str
    openapi: str


class Caller(Shape):
    user: str
    name: str
    scope: Scope
    event: str | None


class ListedEvent(Shape):
    slug: str
    name: str
    format: models.Event.Format
    date: dt.date
    time_zone: str
    visibility: models.Event.Visibility
    closed_at: dt.datetime | None


class Window(Shape):
    starts_at: dt.datetime
    ends_at: dt.datetime
    multiplier: int
    special_rules: bool
    overrides: dict[str, Any]


class InForce(Shape):
    multiplier: int
    special_rules: bool


class Event(ListedEvent):
    announcement: str
    frozen: bool
    preset: str
    timetable: list[Window]
    regulation: InForce | None = Field(description="For a game starting now, if one may.")
    regulation_changes_at: dt.datetime | None
    prizes: list[int]
    unit: str
    sign_up_open: bool
    capacity: int | None
    places_left: int | None
    stage: int
    language: models.Event.Language
    ranking: models.Event.Ranking
    run_length: int
    minimum_games: int
    tie_breaks: list[models.Event.TieBreak]
    chip_value: int
    stakes_rounding: int
    confirm_link_games: bool
    fair_lottery: bool
    wait_minutes: int
    wait_margin_minutes: int
    round_minutes: int | None
    time_up: models.Event.TimeUp

    @classmethod
    def at(cls, event: models.Event, now: dt.datetime) -> Self:
        return cls.of(
            event,
            frozen=event.frozen_in is not None,
            timetable=event.windows,
            regulation=regulation_in_force(event, now),
            regulation_changes_at=next_boundary(event.windows, now),
            places_left=places_left(event),
            unit=event.unit_name,
        )


class NewEvent(Body):
    name: Text
    date: dt.date
    time_zone: Text = Field(examples=["Asia/Tokyo"])
    format: models.Event.Format = models.Event.Format.MARATHON
    preset: PresetName | None = Field(None, description="The format's usual one, if left out.")
    slug: Text = ""
    language: models.Event.Language = models.Event.Language.JAPANESE
    fair_lottery: StrictBool | None = None


@endpoint("GET", "/")
def get_index(call: Call) -> Index:
    """Where to start."""
    names = {"events": "api:list_events", "docs": "api:docs", "openapi": "api:schema"}
    return Index(**{key: public_url(call.request, reverse(name)) for key, name in names.items()})


@endpoint("GET", "/token/", Level.READ)
def get_token(call: Call) -> Caller:
    """Whose the token is, and what it is for."""
    token = cast(Token, call.token)
    return Caller.of(token, user=token.user.username, event=token.event and token.event.slug)


@endpoint("GET", "/events/")
def list_events(call: Call) -> Page[ListedEvent]:
    """The listed events and those that the token opens, the latest first."""
    shown = Q(visibility=models.Event.Visibility.LISTED)
    if token := call.token:
        roles = token.user.memberships.all()
        roles = roles.filter(event=token.event_id) if token.event_id else roles
        shown |= Q(pk__in=roles.values("event"))
    found = models.Event.objects.filter(shown, deleted_at=None).order_by("-date", "-pk")
    return call.page(found, ListedEvent.each)


@endpoint("POST", "/events/", Level.ORGANISER, 201)
def create_event(call: Call, body: NewEvent) -> Event:
    """Create an event.

    The token must be for all its user's events, and the user must be allowed to create events.
    """
    token = cast(Token, call.token)
    if token.event_id or not token.user.can_create_events:
        raise forbidden(Level.ORGANISER)
    event = events.create_event(
        **body.model_dump(mode="json", exclude={"date", "format"}, exclude_none=True),
        day=body.date,
        event_format=body.format,
        organiser_id=token.user_id,
        **call.by,
    )
    return Event.at(event, call.now)


@endpoint("GET", "")
def get_event(call: Call) -> Event:
    """An event, with its settings, its timetable and the regulation in force."""
    return Event.at(call.event, call.now)
