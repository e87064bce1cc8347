"""Shortcuts for moving a hall along."""

from datetime import timedelta

from tests.cast import NIGHT, STAFF, enter, make_event, paper
from tournament.actions.attendance import set_attendance
from tournament.actions.planning import plan_schedule
from tournament.actions.proposals import confirm_proposal, propose_if_due
from tournament.actions.rounds import start_round
from tournament.models import Event

BY = {"actor": STAFF, "now": NIGHT}


def later(minutes, seconds=0):
    return NIGHT + timedelta(minutes=minutes, seconds=seconds)


def club(players, **options):
    return make_event(Event.Format.CLUB, players, **options)


def tournament(players, **options):
    return make_event(Event.Format.TOURNAMENT, players, **options)


def propose(event, now=NIGHT, seed=1):
    return propose_if_due(event, now=now, seed=seed)


def start(event, now=NIGHT, seed=1):
    return confirm_proposal(propose(event, now, seed), actor=STAFF, now=now)


def finish(*games, now=NIGHT):
    for game in games:
        enter(game, paper(), now=now)


def move(event, player_id, attendance, now=NIGHT):
    set_attendance(event.players.get(pk=player_id), attendance, actor=STAFF, now=now)


def seated(proposal):
    return {player for table in proposal.tables for player in table}


def players_of(*games):
    return [seat.player_id for game in games for seat in game.seats.all()]


def plan(event, count, seed=1, **options):
    return plan_schedule(event, count, seed=seed, **options, **BY)


def start_next(event, now=NIGHT):
    return start_round(event.rounds.filter(started_at=None).first(), actor=STAFF, now=now)
