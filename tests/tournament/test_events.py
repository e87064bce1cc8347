from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from scoring.actions.closing import close_event
from tests.cast import NIGHT, STAFF, make_event, play_paper_game, refused, start_game
from tournament.actions.deletion import delete_event, restore_event
from tournament.actions.events import copy_event
from tournament.actions.people import remove_member, set_role
from tournament.actions.prizes import set_prizes
from tournament.actions.settings import change_settings
from tournament.actions.visibility import announce, freeze_standings, reveal_standings
from tournament.models import ChangeKind, Event, Role

BY = {"actor": STAFF, "now": NIGHT}


def hours(event):
    edges = [window.starts_at for window in event.windows] + [event.windows[-1].ends_at]
    return [f"{edge.astimezone(event.zone):%d %H:%M}" for edge in edges]


def test_a_taken_address_is_refused_and_an_unchosen_one_is_varied(event):
    with refused("address_taken"):
        make_event(slug="test-cup")
    assert make_event().slug.startswith("test-cup-")
    assert make_event(name="第3回 大会").slug == "marathon-2027-01-09"


@pytest.mark.parametrize(
    "options",
    [{"name": " "}, {"name": "x" * 101}, {"name": "a\0"}, {"slug": "a/b"}, {"day": date.max}],
)
def test_an_event_that_could_not_be_stored_or_reached_is_refused(db, options):
    with refused("bad_value"):
        make_event(**options)
    assert not Event.objects.exists()


def test_a_copy_keeps_the_hours_on_the_wall_through_a_daylight_saving_night(event, organiser):
    change_settings(event, {"ranking": "average", "chip_value": 50}, **BY)
    play_paper_game(event, table=3)
    freeze_standings(event, **BY)
    where = {"day": date(2027, 3, 27), "time_zone": "Europe/Berlin"}
    copy = copy_event(event, name="Spring", organiser_id=organiser.pk, **where, **BY)
    assert hours(copy) == ["27 22:00", "28 12:00", "28 16:00", "28 20:00", "28 22:00"]
    assert copy.windows[0].starts_at == datetime(2027, 3, 27, 21, tzinfo=UTC)
    assert copy.windows[0].ends_at == datetime(2027, 3, 28, 10, tzinfo=UTC)
    assert [window.multiplier for window in copy.windows] == [1, 1, 2, 4]
    assert (copy.ranking, copy.chip_value, copy.prizes) == ("average", 50, [40000, 30000, 20000])
    assert [table.number for table in copy.tables.all()] == [3]
    assert (copy.players.count(), copy.games.count(), copy.frozen_in) == (0, 0, None)
    assert copy.epoch != event.epoch


def test_the_timetable_follows_the_date_only_until_a_game_has_started(event):
    change_settings(event, {"date": date(2027, 1, 16), "time_zone": "Europe/Paris"}, **BY)
    assert event.windows[0].starts_at == datetime(2027, 1, 16, 22, tzinfo=ZoneInfo("Europe/Paris"))
    start_game(event, now=event.windows[0].starts_at)
    before = event.timetable
    change_settings(event, {"date": "2027-02-01"}, **BY)
    assert (event.date, event.timetable) == (date(2027, 2, 1), before)
    assert event.changes.last().after == {"date": "2027-02-01"}


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({"version": 1}, "unknown_setting"),
        ({"ranking": "luck"}, "bad_value"),
        ({"run_length": 0}, "bad_value"),
        ({"stakes_rounding": 0}, "bad_value"),
        ({"language": "fr"}, "bad_value"),
        ({"time_zone": "Mars/Olympus"}, "unknown_time_zone"),
        ({"tie_breaks": ["height"]}, "unknown_tie_break"),
        ({"tie_breaks": 3}, "unknown_tie_break"),
    ],
)
def test_a_bad_setting_changes_nothing(event, values, code):
    with refused(code):
        change_settings(event, {"name": "Other"} | values, **BY)
    assert Event.objects.get().name == "Test Cup"


def test_saving_settings_as_they_were_records_nothing(event):
    version = event.version
    change_settings(event, {"name": "Test Cup", "tie_breaks": []}, **BY)
    announce(event, " ", **BY)
    reveal_standings(event, **BY)
    restore_event(event, **BY)
    assert event.version == version


def test_a_closed_event_can_be_hidden_but_not_ranked_anew(event):
    close_event(event, **BY)
    change_settings(event, {"visibility": "private"}, **BY)
    with refused("event_closed"):
        change_settings(event, {"ranking": "average"}, **BY)
    assert (event.visibility, event.ranking) == ("private", "total")


def test_a_freeze_stays_where_it_began_and_outlasts_closing(event):
    freeze_standings(event, **BY)
    began = event.frozen_in
    play_paper_game(event)
    freeze_standings(event, **BY)
    close_event(event, **BY)
    assert event.frozen_in == began
    reveal_standings(event, **BY)
    assert Event.objects.get().frozen_in is None
    assert event.changes.last().kind == ChangeKind.REVEALED


@pytest.mark.parametrize(
    ("prizes", "code"),
    [([-1], "bad_amount"), ([1.5], "bad_amount"), ([1] * 1025, "too_many_prizes")],
)
def test_prizes_are_whole_amounts(event, prizes, code):
    with refused(code):
        set_prizes(event, prizes, **BY)


def test_deleting_needs_the_name_and_can_be_undone(event):
    with refused("wrong_name"):
        delete_event(event, name="Test", **BY)
    delete_event(event, name="ｔｅｓｔ cup", **BY)
    with refused("event_closed"):
        start_game(event)
    restore_event(event, **BY)
    assert start_game(event).number == 1


def test_an_event_never_loses_its_last_organiser(event, organiser, staff):
    with refused("last_organiser"):
        remove_member(event, organiser.pk, **BY)
    with refused("last_organiser"):
        set_role(event, organiser.pk, Role.STAFF, **BY)
    set_role(event, staff.pk, Role.ORGANISER, **BY)
    remove_member(event, organiser.pk, **BY)
    assert list(event.memberships.values_list("user", "role")) == [(staff.pk, "organiser")]
    with refused("unknown_member"):
        remove_member(event, organiser.pk, **BY)
