"""An empty seat: a substitute for one game, or another player in place of a no-show."""

from datetime import datetime

from scoring.actions.access import editing_as_staff
from scoring.actions.seats import correct_seats
from scoring.sheet import record_game, state_of, write_results
from tournament.actions.attendance import set_attendances
from tournament.actions.players import checked_name
from tournament.editing import Actor
from tournament.models import Attendance, ChangeKind, Draw, Hanchan, Player, Seat
from tournament.queries.rounds import field_of
from tournament.refusal import Conflict, Refusal, gettext_noop

MAX_FIXED_POINTS = 10_000


def set_substitute(
    game: Hanchan,
    player_id: int,
    name: str,
    *,
    fixed_points: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """The player gets `fixed_points` (tenths), or else what the substitute scores.

    An empty name takes the substitute away again.
    """
    name = name.strip() and checked_name(name)
    if fixed_points is not None and (not name or abs(fixed_points) > 10 * MAX_FIXED_POINTS):
        message = gettext_noop("A fixed score needs a substitute, and is within ±%(limit)s points.")
        raise Refusal("bad_fixed_points", message, limit=MAX_FIXED_POINTS)
    with editing_as_staff(game, actor, now) as edit:
        seat = _seat_of(game, player_id)
        before = _noted(seat)
        seat.substitute, seat.fixed_points = name, fixed_points
        seat.save()
        if not game.provisional and game.results.current().exists():
            write_results(edit, game, state_of(game))
        record_game(edit, game, ChangeKind.SEATS_CORRECTED, before=before, after=_noted(seat))


def replace_in_game(
    game: Hanchan, player_id: int, replacement_id: int | None = None, *, actor: Actor, now: datetime
) -> Player:
    """Before the first hand: the no-show goes to rest, and a free player takes the seat."""
    with editing_as_staff(game, actor, now) as edit:
        event, seat = edit.event, _seat_of(game, player_id)
        if game.entry_count or game.released_at:
            message = gettext_noop(
                "This game is under way. Name a substitute or correct its seats."
            )
            raise Conflict("game_under_way", message)
        free = [each for each in replacements(game) if replacement_id in (None, each.pk)]
        if not free:
            message = gettext_noop("Nobody is free to take the seat. Name a substitute.")
            raise Conflict("nobody_free", message)
        seat.substitute, seat.fixed_points = "", None
        seat.save()
        players = list(game.seats.values_list("player", flat=True))
        players[seat.wind] = free[0].pk
        free[0].byes.filter(given_in=game.started_in).delete()
        event.draws.create(kind=Draw.Kind.NO_SHOW, at=now, players=[player_id, free[0].pk])
        correct_seats(game, players, actor=actor, now=now)
        set_attendances(event, [player_id], Attendance.RESTING, actor=actor, now=now)
    return free[0]


def replacements(game: Hanchan) -> list[Player]:
    """The last one drawn for a bye first, so that the earlier byes stand; then by time waited."""
    event = game.event
    byes = event.byes.filter(given_in=game.started_in).values_list("player", flat=True)
    turn = {player: -position for position, player in enumerate(byes, 1)}
    free = event.players.free().filter(pk__in=field_of(event))
    return sorted(free, key=lambda player: (turn.get(player.pk, 0), player.waiting_in))


def _seat_of(game: Hanchan, player_id: int) -> Seat:
    if seat := game.seats.filter(player=player_id).first():
        return seat
    raise Conflict("not_seated", gettext_noop("That player has no seat in this game."))


def _noted(seat: Seat) -> dict[str, object]:
    """All four names, as every change of seats has them."""
    seats = seat.game.seats.values_list("player__name", "substitute")
    return {"players": [" → ".join(filter(None, n)) for n in seats], "tenths": seat.fixed_points}
