import datetime as dt
from typing import Annotated

from pydantic import Field, StrictBool

from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.events import Event, get_event
from taikai.api.endpoints.hands import Flag
from taikai.api.fields import Body, Count, Moment, Money, RuleChanges, Text
from tournament import models
from tournament.actions import events, prizes, settings, sign_up, visibility
from tournament.models.event import MAX_PLAYERS
from tournament.rules.strict import at_most, whole
from tournament.scheduler.windows import MAX_MULTIPLIER, MAX_WINDOWS, Window


class SettingsChange(Body):
    name: Text | None = None
    date: dt.date | None = None
    time_zone: Text | None = None
    language: models.Event.Language | None = None
    visibility: models.Event.Visibility | None = None
    ranking: models.Event.Ranking | None = None
    run_length: Count | None = None
    minimum_games: Count | None = None
    tie_breaks: Annotated[list[models.Event.TieBreak], at_most(8)] | None = None
    unit: Text | None = None
    chip_value: Money | None = None
    stakes_rounding: Count | None = None
    confirm_link_games: StrictBool | None = None
    fair_lottery: StrictBool | None = None
    wait_minutes: Count | None = None
    wait_margin_minutes: Count | None = None
    round_minutes: Count | None = Field(None, description="Null takes the clock away.")
    time_up: models.Event.TimeUp | None = None


class NewWindow(Body):
    starts_at: Moment
    ends_at: Moment
    multiplier: Annotated[int, whole(1, MAX_MULTIPLIER)] = 1
    special_rules: StrictBool = False
    overrides: RuleChanges = Field({}, description="Only the settings that are to differ.")


class Timetable(Body):
    windows: Annotated[list[NewWindow], at_most(MAX_WINDOWS)]


class Prizes(Body):
    prizes: Annotated[list[Money], at_most(MAX_PLAYERS)]


class SignUpSettings(Body):
    is_open: StrictBool
    capacity: Count | None


class Announcement(Body):
    text: Text


@endpoint("PATCH", "", Level.ORGANISER)
def change_settings(call: Call, body: SettingsChange) -> Event:
    """Change the settings that are given, and leave the rest."""
    given = body.model_dump(mode="json", exclude_unset=True)
    values = {name: v for name, v in given.items() if v is not None or name == "round_minutes"}
    settings.change_settings(call.event, values, **call.by)
    return get_event(call)


@endpoint("PUT", "timetable/", Level.ORGANISER)
def set_timetable(call: Call, body: Timetable) -> Event:
    """Replace the windows. Games already started keep their regulation until re-scored."""
    windows = [Window(**dict(window)) for window in body.windows]
    events.set_timetable(call.event, windows, **call.by)
    return get_event(call)


@endpoint("PUT", "prizes/", Level.ORGANISER)
def set_prizes(call: Call, body: Prizes) -> Event:
    """Set what each place wins, first place first."""
    prizes.set_prizes(call.event, body.prizes, **call.by)
    return get_event(call)


@endpoint("PUT", "sign-up/", Level.ORGANISER)
def set_sign_up(call: Call, body: SignUpSettings) -> Event:
    """Open or close sign-up, and set the number of places."""
    sign_up.set_sign_up(call.event, **body.model_dump(), **call.by)
    return get_event(call)


@endpoint("PUT", "announcement/", Level.ORGANISER)
def announce(call: Call, body: Announcement) -> Event:
    """Show a text on every public page. An empty one takes it down."""
    visibility.announce(call.event, body.text, **call.by)
    return get_event(call)


@endpoint("PUT", "freeze/", Level.ORGANISER)
def set_freeze(call: Call, body: Flag) -> Event:
    """Freeze the public standings, or reveal them."""
    action = visibility.freeze_standings if body.on else visibility.reveal_standings
    action(call.event, **call.by)
    return get_event(call)
