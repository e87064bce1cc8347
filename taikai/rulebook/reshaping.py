"""Edits that leave a timetable in one piece. What cannot be made to fit is left to be refused."""

from dataclasses import replace
from datetime import datetime

from tournament.scheduler.windows import Window


def with_neighbours_fitted(windows: list[Window], index: int) -> list[Window]:
    """The windows on either side stretch or shrink to meet this one, but never vanish."""
    fitted, window = list(windows), windows[index]
    if index > 0 and windows[index - 1].starts_at < window.starts_at:
        fitted[index - 1] = replace(windows[index - 1], ends_at=window.starts_at)
    if index + 1 < len(windows) and window.ends_at < windows[index + 1].ends_at:
        fitted[index + 1] = replace(windows[index + 1], starts_at=window.ends_at)
    return fitted


def with_room_for(windows: list[Window], new: Window) -> list[Window]:
    """The others are cut short, or in two, but never vanish."""
    pieces = [new]
    for window in windows:
        before = replace(window, ends_at=min(window.ends_at, new.starts_at))
        after = replace(window, starts_at=max(window.starts_at, new.ends_at))
        pieces += [piece for piece in (before, after) if piece.starts_at < piece.ends_at] or [
            window
        ]
    return pieces


def without(windows: list[Window], index: int) -> list[Window]:
    """A window in the middle leaves its time to the one before it."""
    rest = windows[:index] + windows[index + 1 :]
    if 0 < index < len(rest):
        rest[index - 1] = replace(rest[index - 1], ends_at=windows[index].ends_at)
    return rest


def shifted(windows: list[Window], opening: datetime) -> list[Window]:
    """Each window keeps its true length, also across a change of the clocks."""
    delay = opening - windows[0].starts_at
    return [
        replace(window, starts_at=window.starts_at + delay, ends_at=window.ends_at + delay)
        for window in windows
    ]
