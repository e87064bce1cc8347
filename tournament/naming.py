"""Winds and rounds, in the active language."""

from django.utils.translation import pgettext


def wind_name(wind: int) -> str:
    return (
        pgettext("wind", "East"),
        pgettext("wind", "South"),
        pgettext("wind", "West"),
        pgettext("wind", "North"),
    )[wind % 4]


def round_name(index: int) -> str:
    """0 is East 1, 7 is South 4 and 8 is West 1."""
    name = pgettext("round of a game", "%(wind)s %(number)s")
    return name % {"wind": wind_name(index // 4), "number": index % 4 + 1}
