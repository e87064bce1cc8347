"""Real threads, each with its own connection. CI runs these on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.tournament.seating.floor import BY, club, plan, propose, tournament
from tournament.actions.overrides import seat_by_hand
from tournament.actions.proposals import confirm_proposal
from tournament.actions.rounds import start_round
from tournament.models import Event, Proposal, Round, Seat
from tournament.refusal import Conflict

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*calls):
    """Each call's outcome: its value, or the code of its conflict."""
    barrier = Barrier(len(calls))

    def run(call):
        try:
            barrier.wait(timeout=30)
            return call()
        except Conflict as conflict:
            return conflict.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_of_four_staff_confirming_at_once_one_succeeds():
    event = club(17)
    propose(event)
    copies = [Proposal.objects.select_related("event").get() for _ in range(4)]
    outcomes = at_once(*(lambda each=each: confirm_proposal(each, **BY) for each in copies))
    assert outcomes.count("stale_proposal") == 3
    assert (Seat.objects.count(), event.byes.count()) == (16, 1)


def test_a_confirmation_and_a_table_by_hand_never_share_a_player():
    event = club(8)
    first, second = propose(event).tables
    proposal = Proposal.objects.select_related("event").get()
    outcomes = at_once(
        lambda: confirm_proposal(proposal, **BY),
        lambda: seat_by_hand(event, first[:2] + second[:2], **BY),
    )
    assert sum(isinstance(outcome, str) for outcome in outcomes) == 1
    assert Seat.objects.count() == len({seat.player_id for seat in Seat.objects.all()})


def test_proposing_at_once_draws_one_lottery():
    event = club(17)
    outcomes = at_once(
        *(lambda seed=seed: propose(Event.objects.get(), seed=seed) for seed in range(4))
    )
    assert set(outcomes) == {event.proposals.get()}
    assert event.draws.count() == 1


def test_a_round_starts_once():
    plan(tournament(8), 2)
    copies = [Round.objects.select_related("event").get(number=1) for _ in range(2)]
    outcomes = at_once(*(lambda each=each: start_round(each, **BY) for each in copies))
    assert (outcomes.count("stale_proposal"), Seat.objects.count()) == (1, 8)
