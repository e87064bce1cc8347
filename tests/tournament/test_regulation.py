import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.cast import NIGHT, STAFF, at, enter, make_event, paper, refused, start_game
from tournament.actions.events import set_rules, set_timetable
from tournament.models import Event
from tournament.regulation import games_out_of_step
from tournament.scheduler.windows import Window

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["UTC", "America/Los_Angeles"])
def server_zone(request, settings):
    settings.TIME_ZONE = request.param
    yield
    time.tzset()


@pytest.mark.parametrize(
    ("start", "multiplier", "special"),
    [
        (at(1, 22), 1, False),
        (at(2, 11, 59, 59), 1, False),
        (at(2, 12), 1, True),
        (at(2, 15, 59, 59), 1, True),
        (at(2, 16), 2, False),
        (at(2, 19, 59, 59), 2, False),
        (at(2, 20), 4, False),
        (at(2, 21, 59, 59), 4, False),
    ],
)
@pytest.mark.usefixtures("server_zone")
def test_a_game_keeps_the_regulation_of_its_start(event, start, multiplier, special):
    game = start_game(event, now=start)
    enter(game, paper(), now=start + timedelta(hours=5))
    assert (game.multiplier, game.special_rules) == (multiplier, special)
    assert game.results.get(wind=0).points == 420 * multiplier


@pytest.mark.parametrize(
    ("start", "code"), [(at(1, 21, 59, 59), "before_opening"), (at(2, 22), "after_end")]
)
def test_no_game_starts_outside_the_two_ten_oclocks(event, start, code):
    with refused(code):
        start_game(event, now=start)
    assert not event.games.exists()


@pytest.mark.parametrize(
    ("first_day", "noon", "hours"),
    [
        (date(2027, 3, 27), datetime(2027, 3, 28, 10, tzinfo=UTC), 23),
        (date(2027, 10, 30), datetime(2027, 10, 31, 11, tzinfo=UTC), 25),
    ],
)
def test_a_daylight_saving_night_goes_by_the_halls_clock(first_day, noon, hours):
    event = make_event(day=first_day, time_zone="Europe/Berlin")
    assert event.windows[-1].ends_at - event.windows[0].starts_at == timedelta(hours=hours)
    assert not start_game(event, 1, now=noon - timedelta(seconds=1)).special_rules
    assert start_game(event, 2, now=noon).special_rules


def test_a_club_night_needs_no_timetable():
    event = make_event(Event.Format.CLUB)
    assert start_game(event, now=NIGHT + timedelta(days=400)).multiplier == 1


def test_a_broken_timetable_is_not_saved(event):
    with refused("windows_overlap"):
        set_timetable(event, event.windows * 2, actor=STAFF, now=NIGHT)


def test_a_window_can_override_a_setting(event):
    window = Window(at(1, 22), at(2, 22), overrides={"return_score": 25000})
    set_timetable(event, [window], actor=STAFF, now=NIGHT)
    assert start_game(event).rules["return_score"] == 25000


def test_an_edit_names_the_games_that_it_would_touch_and_changes_none(event):
    start_game(event, 1, now=at(2, 11))
    late = start_game(event, 2, now=at(2, 17))
    windows = [replace(each, multiplier=min(each.multiplier, 1)) for each in event.windows]
    set_timetable(event, windows, actor=STAFF, now=NIGHT)
    [(game, regulation)] = games_out_of_step(event)
    assert (game, game.multiplier, regulation.multiplier) == (late, 2, 1)


def test_a_change_of_rules_is_logged_by_setting(event):
    set_rules(event, event.ruleset.overridden({"return_score": 25000}), actor=STAFF, now=NIGHT)
    change = event.changes.last()
    assert (change.before, change.after) == ({"return_score": 30000}, {"return_score": 25000})
