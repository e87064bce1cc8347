"""Setting the round clock, and giving a table extra time."""

from datetime import datetime, timedelta

from tournament.editing import Actor, editing, editing_game
from tournament.models import ChangeKind, Event, Hanchan, Round
from tournament.queries.clock import deadline_of
from tournament.refusal import Conflict, Refusal, gettext_noop

MAX_MINUTES = 600


def set_round_clock(event: Event, minutes_left: int, *, actor: Actor, now: datetime) -> None:
    """For the round in play: after an interruption, or when it started before people sat down."""
    _check_minutes(minutes_left)
    with editing(event, actor, now) as edit:
        playing = Round.objects.filter(games__in=event.games.filter(released_at=None))
        if not playing.update(ends_at=now + timedelta(minutes=minutes_left)):
            raise _no_clock()
        after = {"minutes_left": minutes_left}
        edit.record(ChangeKind.CLOCK_CHANGED, after=after, keeps_standings=True)


def set_extra_time(game: Hanchan, minutes: int, *, actor: Actor, now: datetime) -> None:
    """The table's extra time in all, so that a double tap gives it once."""
    _check_minutes(minutes)
    with editing_game(game, actor, now) as edit:
        if not deadline_of(game):
            raise _no_clock()
        before, game.extra_minutes = game.extra_minutes, minutes
        edit.record(
            ChangeKind.CLOCK_CHANGED,
            game=game,
            before={"extra_minutes": before},
            after={"extra_minutes": minutes},
            keeps_standings=True,
        )


def _check_minutes(minutes: int) -> None:
    if not 0 <= minutes <= MAX_MINUTES:
        message = gettext_noop("Give a number of minutes from 0 to %(limit)s.")
        raise Refusal("bad_minutes", message, limit=MAX_MINUTES)


def _no_clock() -> Conflict:
    return Conflict("no_clock", gettext_noop("No round clock is running."))
