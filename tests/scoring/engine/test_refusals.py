"""Hands that cannot have happened are refused with their cause."""

import pytest

from tests.scoring.engine.table import draw, played, refused, ron, terms, tsumo, win

RIICHI = {"riichi": [1]}
SITUATION = "impossible_situation"


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        (ron(1, 2, han=2), "fu_needed"),
        (ron(1, 2, han=1, fu=25), "impossible_value"),
        (tsumo(1, han=2, fu=25), "impossible_value"),
        (tsumo(1, han=1, fu=110), "impossible_value"),
        (tsumo(1, han=2, fu=20, open=True), "impossible_value"),
        (ron(1, 2, han=2, fu=25, open=True), "impossible_value"),
        (ron(1, 2, han=3, fu=120), "impossible_value"),
        (ron(1, 2, called=[1100]), "impossible_points"),
        (ron(1, 2, called=[1000], bonus={"dora": 1}), "no_yaku"),
        (tsumo(0, called=[1000, 2000]), "impossible_points"),
        (ron(1, 2, han=13, liable=3), "no_pao"),
        (ron(1, 2, yakuman=1, liable=1), "pays_self"),
        (ron(1, 2, han=5, bonus={"red": 4}), "impossible_tiles"),
        (ron(1, None), "discarder"),
        (ron(1, 2, tiles={"concealed": "1m\0", "winning_tile": "1m"}), "malformed"),
        (ron(1, 2) | {"outcome": "tsumo"}, "discarder"),
        (ron(1, 2) | {"dead": [1]}, "dead_hand"),
        (draw(1) | {"dead": [1]}, "dead_hand"),
        (draw(1) | {"reroll": 5}, "dice_not_in_force"),
        (tsumo(0) | {"stop": True}, "cannot_stop"),
        (ron(1, 2, open=True) | RIICHI, "open_riichi"),
        ({"outcome": "tsumo", "wins": [win(1), win(2)]}, "too_many_winners"),
        ({"outcome": "ron", "wins": [win(1, 0), win(2, 3)]}, "winners_disagree"),
        ({"outcome": "ron", "wins": [win(1, 0), win(1, 0)]}, "winners_disagree"),
        (ron(1, 2, situation=["ippatsu"]), SITUATION),
        (ron(1, 2, situation=["rinshan"]), SITUATION),
        (tsumo(1, situation=["chankan"]), SITUATION),
        (tsumo(1, situation=["rinshan", "ippatsu"]) | RIICHI, SITUATION),
        (ron(1, 2, situation=["chankan", "last_tile"]), SITUATION),
        (ron(0, 2, situation=["first_turn"]), SITUATION),
        (ron(1, 2, situation=["first_turn"]) | RIICHI, SITUATION),
    ],
)
def test_under_sendai(hand, code):
    with refused(code):
        played(terms("sendai"), hand)


@pytest.mark.parametrize(
    ("under", "hand", "code"),
    [
        (terms(), ron(1, 2, yakuman=5), "impossible_value"),
        (terms(), {"outcome": "riichi_bust", "offenders": [1]}, "no_riichi_bust"),
        (terms(), {"outcome": "nagashi", "nagashi": [1, 2]}, "too_many_winners"),
        (terms("tenhou"), {"outcome": "abort", "abort": "four_riichi"}, "not_four_riichi"),
        (terms(pao=[]), ron(1, 2, yakuman=1, liable=3), "no_pao"),
        (terms(ippatsu=False), ron(1, 2, situation=["ippatsu"]) | RIICHI, SITUATION),
        (terms(ura_dora=False), ron(1, 2, han=5, bonus={"ura": 1}) | RIICHI, "bonus_not_in_force"),
        (terms(special_rules=True), ron(1, 2, called=[1000]) | {"dice": 11}, "two_han_minimum"),
    ],
)
def test_under_other_rules(under, hand, code):
    with refused(code):
        played(under, hand)


def test_a_short_riichi_points_to_its_ruling():
    with refused("short_riichi", "riichi bust"):
        played(terms(), draw(1) | RIICHI, scores=(49100, 900, 25000, 25000))


def test_forgotten_dice_mean_no_special_rule():
    step = played(terms(special_rules=True), ron(1, 2) | {"dice": None})

    assert (step.special_rule, step.entry.dice_forgotten, step.deltas[1]) == (None, True, 1000)
