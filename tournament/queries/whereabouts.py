"""Where each player is, and where they go next."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from django.utils.translation import gettext as _

from tournament.audience import Audience
from tournament.models import Attendance, Hanchan, Player
from tournament.naming import wind_name
from tournament.queries.floor import Floor, Four


class State(StrEnum):
    PLAYING = "playing"
    PROPOSED = "proposed"
    SCHEDULED = "scheduled"  # has a table in the next fixed round
    BYE = "bye"
    WAITING = "waiting"
    RESTING = "resting"
    EXPECTED = "expected"
    GONE = "gone"


@dataclass(frozen=True)
class Whereabouts:
    state: State
    sentence: str  # in the language that was active when it was asked for
    table: int | None = None
    wind: int | None = None  # the starting wind; 0 is East
    game: Hanchan | None = None  # the live row: show its state only through an audience
    round: int | None = None
    then: Whereabouts | None = None  # after this game or bye, if that is known


def whereabouts(audience: Audience, now: datetime) -> dict[int, Whereabouts]:
    """By player id, for everyone who has a place in the event."""
    return whereabouts_on(Floor(audience.event, now), audience)


def whereabouts_on(floor: Floor, audience: Audience) -> dict[int, Whereabouts]:
    coming, idle = _coming(floor), Whereabouts(State.WAITING, pool_sentence(floor, audience))
    found = {
        pk: _away(player, coming) or coming.get(pk, idle) for pk, player in floor.players.items()
    }
    for player in floor.byes:
        found[player.pk] = Whereabouts(State.BYE, _("Has a bye"), then=coming.get(player.pk))
    for game in floor.games:
        number = game.table.number if game.table else None
        sentence = _("Playing at table %(table)s") % {"table": number} if number else _("In play")
        in_round = game.round.number if game.round else None
        playing = Whereabouts(State.PLAYING, sentence, number, game=game, round=in_round)
        for seat in game.seats.all():
            if not seat.substitute:
                then = found.get(seat.player_id, idle)
                found[seat.player_id] = replace(
                    playing, wind=seat.wind, then=None if then is idle else then
                )
    return found


def _away(player: Player, coming: dict[int, Whereabouts]) -> Whereabouts | None:
    if player.attendance == Attendance.RESTING:
        return Whereabouts(State.RESTING, _("Resting"))
    if player.attendance == Attendance.GONE:
        return Whereabouts(State.GONE, _("Has left"))
    if player.attendance == Attendance.EXPECTED and player.pk not in coming:
        return Whereabouts(State.EXPECTED, _("Not checked in yet"))
    return None


def _coming(floor: Floor) -> dict[int, Whereabouts]:
    following = floor.next_round
    if not following:
        return _seats(floor.proposed, State.PROPOSED, _("Next: table %(table)s, %(wind)s"), None)
    number, sentence = following.number, _("Round %(round)s: table %(table)s, %(wind)s")
    bye = Whereabouts(State.BYE, _("Round %(round)s: bye") % {"round": number}, round=number)
    seats = _seats(floor.planned(following), State.SCHEDULED, sentence, number)
    return seats | dict.fromkeys(following.byes, bye)


def _seats(
    fours: list[Four], state: State, sentence: str, number: int | None
) -> dict[int, Whereabouts]:
    return {
        player.pk: Whereabouts(
            state,
            sentence % {"table": four.number or "?", "wind": wind_name(wind), "round": number},
            four.number,
            wind,
            round=number,
        )
        for four in fours
        for wind, player in enumerate(four.players)
    }


def pool_sentence(floor: Floor, audience: Audience) -> str:
    """What those without a seat are waiting for."""
    if floor.has_ended:
        return _("No more games will start")
    if floor.wait:
        return floor.wait.seen_by(audience).sentence()
    if not floor.event.is_rolling:
        following = floor.next_round
        if following and following.tables:
            return _("No table in round %(round)s") % {"round": following.number}
        if following or not floor.event.rounds.exists():
            return _("The next round has not been seated")
        return _("No further round is planned")
    if len(floor.unplaced) >= 4:
        return _("Waiting for a free table")
    return _("Waiting for more players")
