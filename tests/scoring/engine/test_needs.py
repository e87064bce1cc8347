from contextlib import suppress
from itertools import product
from random import Random

import pytest

from scoring.engine import GameState, needs, parse_entry, play, settle
from tests.scoring.engine.random_games import random_game, random_terms
from tests.scoring.engine.table import ron, terms, tsumo
from tournament.refusal import Refusal

SOUTH_4 = GameState((33000, 25000, 22000, 19000), round=7, honba=1, sticks=1)
EVERY_VALUE = [
    *({"han": han, "fu": fu} for han, fu in product(range(1, 5), [25, *range(20, 120, 10)])),
    *({"han": han} for han in range(5, 14)),
    *({"yakuman": count} for count in range(1, 8)),
]


def place(seat, wanted):
    return lambda result: result.seats[seat].place <= wanted


def test_a_direct_hit_needs_half_the_gap_and_a_tie_is_not_enough():
    need = needs(SOUTH_4, terms(), 1, {"first": place(1, 1)})["first"]

    assert {seat: win.called for seat, win in need.ron.items()} == {
        0: (3600,),
        2: (7100,),
        3: (7100,),
    }
    assert need.tsumo.called == (1500, 2900)


def test_a_goal_out_of_reach():
    need = needs(SOUTH_4, terms(), 1, {"rich": lambda result: result.seats[1].points > 9999})

    assert (need["rich"].tsumo, set(need["rich"].ron.values())) == (None, {None})


def test_the_dice_count_once_they_are_known():
    def cheapest(goal, **dice):
        return needs(SOUTH_4, terms(special_rules=True), 1, {0: goal}, **dice)[0].ron[2]

    assert cheapest(place(1, 1), dice=9).value == 7100
    assert cheapest(place(1, 1), dice=9, reroll=3).value == 3600
    assert (cheapest(place(1, 2)).han, cheapest(place(1, 2), dice=11).han) == (1, 2)


def brute_force(state, under, seat, discarder, goal, known):
    paid = []
    for value in EVERY_VALUE:
        hand = tsumo(seat, **value) if discarder is None else ron(seat, discarder, **value)
        with suppress(Refusal):
            step = play(state, parse_entry(hand | known), under)
            if goal(settle(step.after, under)):
                paid.append(step.wins[0].value)
    return min(paid, default=None)


@pytest.mark.parametrize("seed", range(25))
def test_against_brute_force(seed):
    rng = Random(seed)
    under = random_terms(rng)
    last = random_game(rng, under)[-1]
    state, seat = last.before, rng.randrange(4)
    known = {"riichi": last.entry.riichi, "dice": last.entry.dice, "reroll": last.entry.reroll}
    goals = {wanted: place(seat, wanted) for wanted in (1, 2, 3)}
    goals["prize"] = lambda result: result.seats[seat].points - result.seats[seat - 1].points > 555

    for key, need in needs(state, under, seat, goals, **known).items():
        for discarder, win in [*need.ron.items(), (None, need.tsumo)]:
            expected = brute_force(state, under, seat, discarder, goals[key], known)
            assert (win and win.value) == expected


def test_a_dead_hand_has_no_way_to_win():
    need = needs(SOUTH_4, terms(), 1, {"any": place(1, 4)}, dead=[1])["any"]

    assert {need.tsumo, *need.ron.values()} == {None}
