"""What holds of every game under every rule set."""

import json
from random import Random

import pytest

from scoring.engine import GameState, parse_entry, play, points_number, replay_record, settle
from scoring.engine.labels import PAYMENT_CAUSES
from tests.scoring.engine.random_games import random_game, random_terms


@pytest.fixture(scope="module")
def games():
    rng = Random(1)
    return [(terms, random_game(rng, terms)) for terms in [random_terms(rng) for _ in range(400)]]


@pytest.fixture
def steps(games):
    return [(terms, step) for terms, game in games for step in game]


def test_scores_and_sticks_are_conserved(steps):
    for terms, step in steps:
        assert sum(step.after.scores) + 1000 * step.after.sticks == 4 * terms.rules.start_score
        assert step.after.sticks == 0 if step.wins else step.after.sticks >= step.before.sticks
        assert all(score % 100 == 0 for score in step.after.scores)


def test_every_payment_is_positive_and_has_a_name(steps):
    payments = [each for _, step in steps for each in step.payments + step.chip_payments]

    assert all(each.amount > 0 and each.payer != each.payee for each in payments)
    assert {each.cause for each in payments} == PAYMENT_CAUSES.keys() - {"transfer"}


def test_chips_sum_to_zero(steps):
    assert {sum(step.after.chips) for _, step in steps} == {0}
    assert any(any(step.after.chips) for _, step in steps)


def test_points_sum_to_zero_but_for_penalties_and_sticks_that_nobody_takes(steps):
    for terms, step in steps:
        lost = step.after.sticks if terms.rules.leftover_sticks == "nobody" else 0
        total = sum(seat.points for seat in settle(step.after, terms).seats)
        assert total == sum(step.after.penalties) - 10 * lost * terms.multiplier


def test_a_higher_score_never_has_a_lower_place(games):
    for terms, game in games:
        by_place = sorted(settle(game[-1].after, terms).seats, key=lambda seat: seat.place)
        scores = [seat.score for seat in by_place]
        assert scores == sorted(scores, reverse=True)


def test_the_order_of_winners_changes_nothing(steps):
    several = [(terms, step) for terms, step in steps if len(step.entry.wins) > 1]
    assert len(several) > 100
    for terms, step in several:
        hand = step.entry.to_json()
        hand["wins"].reverse()
        assert play(step.before, parse_entry(hand), terms).after == step.after


def test_a_stored_game_gives_the_same_result(games):
    for terms, game in games:
        record = {
            "rules": terms.rules.model_dump(mode="json"),
            "multiplier": terms.multiplier,
            "special_rules": terms.special_rules,
            "hands": [step.entry.to_json() for step in game],
        }
        end = game[-1].after

        result = replay_record(json.loads(json.dumps(record)))

        assert result["final_points"] == [points_number(s.points) for s in settle(end, terms).seats]
        assert result["chips"] == list(end.chips)
        assert GameState.from_json(json.loads(json.dumps(end.to_json()))) == end
