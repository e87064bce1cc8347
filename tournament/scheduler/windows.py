"""The timetable: which regulation a game gets, from the moment it starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import pairwise
from typing import Any, Self

from tournament.refusal import Refusal, gettext_noop

MAX_WINDOWS = 48
MAX_MULTIPLIER = 100


@dataclass(frozen=True)
class Window:
    """From `starts_at` up to, but not including, `ends_at`."""

    starts_at: datetime
    ends_at: datetime
    multiplier: int = 1
    special_rules: bool = False
    overrides: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Python compares two times of one zone by the wall clock, which is wrong on a
        # daylight-saving night.
        object.__setattr__(self, "starts_at", self.starts_at.astimezone(UTC))
        object.__setattr__(self, "ends_at", self.ends_at.astimezone(UTC))

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "starts_at": self.starts_at.isoformat(),
            "ends_at": self.ends_at.isoformat(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        moments = {key: datetime.fromisoformat(stored[key]) for key in ("starts_at", "ends_at")}
        return cls(**{**stored, **moments})


def marathon_windows(first_day: date, zone: tzinfo) -> list[Window]:
    """The hours are by the hall's clock, so a daylight-saving night lasts 23 or 25 hours."""
    opening = datetime.combine(first_day, time(22), zone)
    noon, four, eight, ten = (
        datetime.combine(first_day + timedelta(days=1), time(hour), zone)
        for hour in (12, 16, 20, 22)
    )
    return [
        Window(opening, noon),
        Window(noon, four, special_rules=True),
        Window(four, eight, multiplier=2),
        Window(eight, ten, multiplier=4),
    ]


def window_at(windows: Sequence[Window], moment: datetime) -> Window | None:
    return next((each for each in windows if each.starts_at <= moment < each.ends_at), None)


def next_boundary(windows: Sequence[Window], moment: datetime) -> datetime | None:
    """When the regulation next changes, counting the opening and the end."""
    boundaries = (edge for each in windows for edge in (each.starts_at, each.ends_at))
    return min((edge for edge in boundaries if edge > moment), default=None)


def checked_timetable(windows: Sequence[Window], zone: tzinfo) -> list[Window]:
    """Sort the windows, and refuse them unless each moment has exactly one."""
    if len(windows) > MAX_WINDOWS:
        message = gettext_noop("A timetable holds at most %(limit)s windows.")
        raise Refusal("too_many_windows", message, limit=MAX_WINDOWS)
    ordered = sorted(windows, key=lambda window: window.starts_at)
    for window in ordered:
        _check_window(window, zone)
    for earlier, later in pairwise(ordered):
        if earlier.ends_at > later.starts_at:
            message = gettext_noop("Two windows overlap from %(start)s to %(end)s.")
            overlap = _span(later.starts_at, min(earlier.ends_at, later.ends_at), zone)
            raise Refusal("windows_overlap", message, **overlap)
        if earlier.ends_at < later.starts_at:
            message = gettext_noop("No window covers the time from %(start)s to %(end)s.")
            raise Refusal("windows_gap", message, **_span(earlier.ends_at, later.starts_at, zone))
    return ordered


def wall_clock(moment: datetime, zone: tzinfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}"


def _check_window(window: Window, zone: tzinfo) -> None:
    if window.ends_at <= window.starts_at:
        message = gettext_noop("The window that starts at %(start)s must end after that.")
        raise Refusal("window_backwards", message, start=wall_clock(window.starts_at, zone))
    if not 1 <= window.multiplier <= MAX_MULTIPLIER:
        message = gettext_noop("A multiplier is a whole number from 1 to %(limit)s.")
        raise Refusal("bad_multiplier", message, limit=MAX_MULTIPLIER)


def _span(start: datetime, end: datetime, zone: tzinfo) -> dict[str, str]:
    return {"start": wall_clock(start, zone), "end": wall_clock(end, zone)}
