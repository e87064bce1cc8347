from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine

from tests.cast import NIGHT, at, make_event, play_paper_game
from tests.taikai.rulebook.pages import edit, submit, words
from tournament.models import Event

TIMETABLE = "/e/test-cup/manage/timetable/"
MARATHON = ["22:00", "12:00", "16:00", "20:00", "22:00"]


def hours(event):
    event.refresh_from_db()
    edges = [window.starts_at for window in event.windows] + [event.windows[-1].ends_at]
    return [f"{edge.astimezone(event.zone):%H:%M}" for edge in edges]


def test_neighbours_follow_an_edited_window(organiser_client, event):
    times = {"starts_at": "2027-01-10T13:00", "ends_at": "2027-01-10T17:30"}
    page = edit(organiser_client, f"{TIMETABLE}2/", **times, multiplier="3", red_fives="True")
    assert hours(event) == ["22:00", "13:00", "17:30", "20:00", "22:00"]
    window = event.windows[1]
    assert (window.multiplier, window.special_rules) == (3, True)
    assert window.overrides == {"red_fives": True}
    assert "4 h 30 min Special rules · Points ×3 Red fives: Yes" in words(page)
    edit(organiser_client, f"{TIMETABLE}2/", red_fives="False")
    event.refresh_from_db()
    assert event.windows[1].overrides == {}


@pytest.mark.parametrize(
    ("page", "typed", "message"),
    [
        ("2", {"ends_at": "2027-01-10T17:00", "fit": None}, "overlap from 2027-01-10 16:00"),
        ("2", {"ends_at": "2027-01-10T15:00", "fit": None}, "No window covers"),
        ("2", {"ends_at": "2027-01-10T21:00"}, "overlap"),
        ("2", {"ends_at": "2027-01-10T11:00"}, "must end after"),
        ("2", {"ends_at": "9999-12-31T23:59"}, "valid date"),
        ("2", {"ends_at": ""}, "valid date"),
        ("2", {"uma_0": "99"}, "add up to zero"),
        ("new", {"starts_at": "2027-01-10T23:00"}, "No window covers"),
        ("new", {"starts_at": "2027-01-10T19:00"}, "overlap"),
    ],
)
def test_what_does_not_fit_is_refused(organiser_client, event, page, typed, message):
    answer = edit(organiser_client, f"{TIMETABLE}{page}/", multiplier="77", **typed)
    assert message in words(answer)
    assert 'value="77"' in answer.text
    assert hours(event) == MARATHON


def test_a_new_window_follows_the_last_or_is_cut_out_of_another(organiser_client, event):
    edit(organiser_client, f"{TIMETABLE}new/")
    times = {"starts_at": "2027-01-10T03:00", "ends_at": "2027-01-10T04:00"}
    edit(organiser_client, f"{TIMETABLE}new/", **times, multiplier="8")
    assert hours(event) == ["22:00", "03:00", "04:00", *MARATHON[1:], "02:00"]
    assert [window.multiplier for window in event.windows] == [1, 8, 1, 1, 2, 4, 1]


def test_windows_can_be_removed_down_to_none_and_added_again(organiser_client, event):
    edit(organiser_client, f"{TIMETABLE}2/remove/")
    assert hours(event) == ["22:00", "16:00", "20:00", "22:00"]
    for _ in range(3):
        page = edit(organiser_client, f"{TIMETABLE}1/remove/")
    assert "games may start at any time" in words(page)
    assert organiser_client.get(f"{TIMETABLE}1/").status_code == 404
    edit(organiser_client, f"{TIMETABLE}new/")
    assert len(hours(event)) == 2


def test_a_second_press_does_not_remove_the_next_window(organiser_client, event):
    page = organiser_client.get(f"{TIMETABLE}2/remove/")
    submit(organiser_client, page)
    assert "nothing was saved" in words(submit(organiser_client, page))
    assert len(hours(event)) == 4


def test_touched_games_are_shown_before_saving(organiser_client, event):
    play_paper_game(event, now=at(2, 15, 29, 59))
    touched = play_paper_game(event, now=at(2, 15, 30))
    page = edit(organiser_client, f"{TIMETABLE}3/", starts_at="2027-01-10T15:30")
    assert [row["game"] for row in page.context["preview"]["games"]] == [touched]
    assert "Special rules → Points ×2" in words(page)
    assert hours(event) == MARATHON
    play_paper_game(event, now=at(2, 15, 45))
    page = submit(organiser_client, page)
    assert "This touches 2 started games" in words(page)
    page = submit(organiser_client, page)
    assert hours(event)[2] == "15:30"
    assert "2 games that have already started keep their old rules" in words(page)
    assert set(event.games.values_list("multiplier", flat=True)) == {1}


@pytest.mark.parametrize(
    ("moves", "expected"),
    [("all", ["14:07", "04:07", "08:07", "12:07", "14:07"]), ("first", ["14:07", *MARATHON[1:]])],
)
def test_open_now(client, organiser, event, moves, expected):
    with time_machine.travel(at(0, 14, 7, 30), tick=False):
        client.force_login(organiser)
        page = edit(client, TIMETABLE, now="", moves=moves)
    assert hours(event) == expected
    assert event.date == date(2027, 1, 8)
    assert page.context["windows"][0]["is_now"]


def test_a_shift_warns_of_games_left_outside(organiser_client, event):
    play_paper_game(event)
    page = edit(organiser_client, TIMETABLE, opens_at="2027-01-10T00:00")
    assert "Outside the timetable" in words(page)
    submit(organiser_client, page)
    assert hours(event)[0] == "00:00"


def test_a_closed_event_keeps_its_timetable(organiser_client, event):
    Event.objects.update(closed_at=NIGHT)
    assert "The event is closed" in words(edit(organiser_client, f"{TIMETABLE}1/remove/"))
    assert hours(event) == MARATHON


def test_a_skipped_time_is_refused(organiser, organiser_client):
    make_event(organiser=organiser, time_zone="Europe/London", day=date(2027, 3, 27), players=4)
    page = edit(organiser_client, f"{TIMETABLE}1/", ends_at="2027-03-28T01:30")
    assert "skip this time" in words(page)


@pytest.mark.parametrize(("fold", "hour", "shown"), [("0", 0, "BST"), ("1", 1, "GMT")])
def test_a_repeated_time_is_asked_about(organiser, organiser_client, fold, hour, shown):
    event = make_event(organiser=organiser, time_zone="Europe/London", day=date(2027, 10, 30))
    page = edit(organiser_client, f"{TIMETABLE}1/", ends_at="2027-10-31T01:30")
    assert "This time comes twice" in words(page)
    assert f"01:30 {shown}" in words(submit(organiser_client, page, ends_at_fold=fold))
    edit(organiser_client, f"{TIMETABLE}2/", multiplier="2")
    event.refresh_from_db()
    assert event.windows[1].multiplier == 2
    assert event.windows[1].starts_at == datetime(2027, 10, 31, hour, 30, tzinfo=UTC)


def test_a_shift_keeps_true_lengths_when_the_clocks_change(organiser, organiser_client):
    event = make_event(organiser=organiser, time_zone="Europe/London")
    edit(organiser_client, TIMETABLE, opens_at="2027-03-27T22:00")
    assert hours(event) == ["22:00", "13:00", "17:00", "21:00", "23:00"]
    assert event.windows[-1].ends_at - event.windows[0].starts_at == timedelta(hours=24)


def test_a_preview_takes_no_more_queries_for_more_games(
    organiser_client, event, django_assert_max_num_queries
):
    play_paper_game(event)
    with django_assert_max_num_queries(15) as few:
        organiser_client.get(f"{TIMETABLE}1/remove/")
    limit = len(few)
    for _ in range(4):
        play_paper_game(event)
    with django_assert_max_num_queries(limit):
        page = organiser_client.get(f"{TIMETABLE}1/remove/")
    assert page.context["preview"]["touched"] == 5
