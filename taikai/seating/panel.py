"""What the desk's panel and the board say about the next tables."""

from collections import defaultdict
from typing import Any

from tournament.audience import Audience
from tournament.models import Attendance, Seat
from tournament.queries.floor import Floor, Four
from tournament.queries.rounds import field_of
from tournament.queries.waits import lapse_of
from tournament.queries.whereabouts import pool_sentence


def panel_context(floor: Floor) -> dict[str, Any]:
    event = floor.event
    shared = {
        "event": event,
        "floor": floor,
        "sentence": pool_sentence(floor, Audience.staff(event)),
        "expected": [p for p in floor.players.values() if p.attendance == Attendance.EXPECTED],
    }
    return shared | (_rolling(floor) if event.is_rolling else _fixed(floor))


def _rolling(floor: Floor) -> dict[str, Any]:
    kept = set(floor.hall.kept)
    got_up = _just_got_up(floor)
    again = [set(four.players) for four in got_up]
    cards = [
        {
            "four": four,
            "kept": kept.issuperset(player.pk for player in four.players),
            "again": set(four.players) in again,
        }
        for four in floor.proposed
    ]
    return {
        "cards": cards,
        "is_whole": floor.proposal and len(cards) == len(floor.proposal.tables),
        "same_four": any(card["again"] and not card["kept"] for card in cards),
        "may_wait": floor.games and lapse_of(floor.event, floor.now) > floor.now,
        "got_up": [
            four
            for four in got_up
            if all(set(four.players) != set(each.players) for each in floor.proposed)
        ],
    }


def _fixed(floor: Floor) -> dict[str, Any]:
    following = floor.next_round
    if not following or not following.tables:
        return {"round": following}
    field, planned = set(field_of(floor.event)), following.players
    seated = {player for table in following.tables for player in table}
    here = floor.named(sorted(seated & field))
    return {
        "round": following,
        "fours": floor.planned(following),
        "byes": floor.named(following.byes),
        "left": floor.named(sorted(planned - field)),
        "absent": floor.named(sorted(seated - field)),
        "unchecked": [player for player in here if player.attendance == Attendance.EXPECTED],
        "arrived": floor.named(sorted(field - planned)),
        "ranking_moved": following.follows_ranking
        and floor.event.standings_version > following.planned_in,
    }


def _just_got_up(floor: Floor) -> list[Four]:
    """The tables whose four players have all been in the pool since their game ended."""
    seats = Seat.objects.filter(
        game__event=floor.event,
        game__released_in__in={player.waiting_in for player in floor.free.values()},
    )
    fours = defaultdict(list)
    for version, number, pk in seats.values_list(
        "game__released_in", "game__table__number", "player"
    ):
        if pk in floor.free and floor.free[pk].waiting_in == version:
            fours[version, number].append(floor.free[pk])
    return [Four(number, players) for (_, number), players in fours.items() if len(players) == 4]
