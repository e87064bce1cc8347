"""The settings that no preset uses, and the state that a hand leaves behind."""

import pytest

from scoring.engine import GameState, in_last_hand, settle
from tests.scoring.engine.table import chombo, draw, played, points, refused, ron, terms, tsumo


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        ("five_down", [42, 4, -15, -31]),
        ("five_up", [40, 5, -15, -30]),
        ("drop_to_first", [42, 4, -15, -31]),
        ("drop_to_last", [40, 4, -15, -29]),
        ("tenths", [40.6, 4.5, -14.6, -30.5]),
    ],
)
def test_roundings(rounding, expected):
    assert points(GameState((40600, 29500, 20400, 9500)), terms(rounding=rounding)) == expected


def test_the_working_of_a_settlement():
    first = settle(GameState((39600, 29500, 20400, 9500), sticks=1), terms(multiplier=4)).seats[0]

    assert (first.sticks, first.score, first.rounded) == (1000, 40600, 41000)
    assert (first.base, first.uma, first.oka, first.balance) == (110, 100, 200, 10)
    assert (first.before_multiplier, first.points) == (420, 1680)


def test_an_east_only_game_ends_after_east_4():
    east = terms(length="east")

    third = played(east, *[draw()] * 3).after
    fourth = played(east, *[draw()] * 4).after

    assert (in_last_hand(third, east), in_last_hand(third, terms())) == (True, False)
    assert (fourth.finished, in_last_hand(fourth, east)) == (True, False)


def test_the_bust_bonus_goes_to_the_winner_and_is_multiplied():
    under = terms(bust_bonus=10, multiplier=2)

    after = played(under, ron(0, 1, han=11)).after

    assert points(after, under) == [142, -122, 0, -20]


def test_a_bust_without_a_winner_pays_no_bonus():
    after = played(terms(bust_bonus=10), draw(0), scores=(49500, 500, 25000, 25000)).after

    assert (after.finished, after.bust_bonuses) == (True, (0, 0, 0, 0))


def test_a_bust_at_zero():
    assert played(terms(bust="zero"), ron(0, 1, han=8) | {"fines": [1]}).after.finished


def test_a_dealer_who_must_win_to_stay():
    step = played(terms(dealer_stays="win"), draw(0))

    assert (step.dealer_stayed, step.after.round, step.after.honba) == (False, 1, 1)


def test_other_amounts():
    under = terms(honba_value=1500, noten_total=6000, chombo_payment=3000)

    assert played(under, tsumo(1), honba=1).deltas == (-1000, 2600, -800, -800)
    assert played(under, draw(1)).deltas == (-2000, 6000, -2000, -2000)
    assert played(under, chombo(1)).deltas == (3000, -9000, 3000, 3000)


def test_riichi_sticks_can_stay_through_a_chombo():
    hand = chombo(1) | {"riichi": [2]}

    assert played(terms(chombo_returns_riichi=False), hand).after.sticks == 1


def test_noten_riichi_can_be_plain_noten():
    hand = draw(0) | {"riichi": [2]}

    assert played(terms(offence_noten_riichi="none"), hand).deltas == (3000, -1000, -2000, -1000)


def test_the_dice_map_is_a_setting():
    under = terms(special_rules=True, dice_2="wareme", dice_9="none")

    step = played(under, ron(1, 2) | {"dice": 2, "reroll": 6})

    assert (step.special_rule, step.wareme) == ("wareme", 1)
    assert step.payments == ((2, 1, 1000, "win"), (2, 1, 1000, "wareme"))
    assert played(under, ron(1, 2) | {"dice": 9}).special_rule is None


def test_a_standing_two_han_minimum():
    with refused("two_han_minimum"):
        played(terms(minimum_han=2), ron(1, 2))


def test_may_stop_lasts_for_one_entry():
    leading = {"round": 7, "scores": (20000, 20000, 25000, 35000)}

    assert played(terms(), tsumo(3), **leading).after.may_stop
    assert not played(terms(), tsumo(3), draw(3), **leading).after.may_stop
    assert not played(terms(), ron(3, 0, han=11), **leading).after.may_stop


@pytest.mark.parametrize(
    ("eighth", "yakuman"),
    [
        (tsumo(0, han=13), 1),
        (tsumo(0, yakuman=1), 2),
        (tsumo(0, called=[16000]), 1),
        ({"outcome": "nagashi", "nagashi": [0]}, 1),
    ],
    ids=["not with a counted yakuman", "with a real one", "as called", "by nagashi"],
)
def test_paarenchan_survives_a_chombo(eighth, yakuman):
    step = played(terms("sendai"), *[tsumo(0)] * 7, chombo(1), eighth)

    assert (step.wins[0].yakuman, step.wins[0].chips) == (yakuman, 18 * yakuman)
