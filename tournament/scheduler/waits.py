"""How long the free players wait for other tables."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import zip_longest

from tournament.scheduler.windows import Window


def wait_lapses_at(
    began_at: datetime, windows: Sequence[Window], *, minutes: int, margin_minutes: int
) -> datetime:
    """After `minutes`, or `margin_minutes` before the regulation changes or the timetable ends."""
    changes = (
        window.ends_at
        for window, following in zip_longest(windows, windows[1:])
        if window.ends_at > began_at and not (following and _alike(window, following))
    )
    margin = timedelta(minutes=margin_minutes)
    return min([began_at + timedelta(minutes=minutes), *(change - margin for change in changes)])


def _alike(one: Window, other: Window) -> bool:
    terms = ("multiplier", "special_rules", "overrides")
    return all(getattr(one, term) == getattr(other, term) for term in terms)
