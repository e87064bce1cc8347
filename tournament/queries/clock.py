"""The round clock."""

from datetime import datetime, timedelta

from tournament.models import Hanchan


def deadline_of(game: Hanchan) -> datetime | None:
    """When time is up at this table; None without a clock, and once the game has ended."""
    if game.released_at or not game.round or not game.round.ends_at:
        return None
    return game.round.ends_at + timedelta(minutes=game.extra_minutes)
