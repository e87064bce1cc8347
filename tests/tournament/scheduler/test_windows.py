from dataclasses import replace

import pytest

from tests.cast import FIRST_DAY, TOKYO, at, refused
from tournament.scheduler.waits import wait_lapses_at
from tournament.scheduler.windows import (
    Window,
    checked_timetable,
    marathon_windows,
    next_boundary,
    window_at,
)

WINDOWS = marathon_windows(FIRST_DAY, TOKYO)


def test_a_window_holds_its_start_but_not_its_end():
    moments = [at(1, 21, 59, 59), at(1, 22), at(2, 15, 59, 59), at(2, 16), at(2, 22)]
    assert [window_at(WINDOWS, moment) for moment in moments] == [None, *WINDOWS[:3], None]


def test_a_timetable_is_sorted_and_stored_without_loss():
    ordered = checked_timetable(WINDOWS[::-1], TOKYO)
    assert [Window.from_json(window.to_json()) for window in ordered] == WINDOWS


def test_the_next_boundary_counts_the_opening_and_the_end():
    assert next_boundary(WINDOWS, at(1, 9)) == at(1, 22)
    assert next_boundary(WINDOWS, at(2, 20)) == at(2, 22)
    assert next_boundary(WINDOWS, at(2, 22)) is None


@pytest.mark.parametrize(
    ("change", "code", "says"),
    [
        ({"ends_at": at(2, 13)}, "windows_overlap", "2027-01-10 12:00 to 2027-01-10 13:00"),
        ({"ends_at": at(2, 11)}, "windows_gap", "2027-01-10 11:00 to 2027-01-10 12:00"),
        ({"ends_at": at(1, 22)}, "window_backwards", "2027-01-09 22:00"),
        ({"multiplier": 0}, "bad_multiplier", "1 to 100"),
    ],
)
def test_a_broken_timetable_is_refused(change, code, says):
    first, *rest = WINDOWS
    with refused(code) as caught:
        checked_timetable([replace(first, **change), *rest], TOKYO)
    assert says in str(caught.value)


def test_a_timetable_has_a_limit():
    with refused("too_many_windows"):
        checked_timetable(WINDOWS * 13, TOKYO)


@pytest.mark.parametrize(("multiplier", "lapse"), [(1, at(2, 12, 5)), (2, at(2, 11, 55))])
def test_only_an_edge_that_changes_the_regulation_cuts_a_wait_short(multiplier, lapse):
    windows = [Window(at(1, 22), at(2, 12)), Window(at(2, 12), at(2, 22), multiplier)]
    assert wait_lapses_at(at(2, 11, 50), windows, minutes=15, margin_minutes=5) == lapse
