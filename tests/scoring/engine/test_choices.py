import json
from dataclasses import fields
from typing import get_args

import pytest

from scoring.engine import Entry, SeatResult, labels, legal_choices
from scoring.engine.entries import MeldKind, Situation
from tests.scoring.engine.table import played, ron, terms, tsumo
from tournament.rules import PRESETS


def test_only_what_the_rules_allow_is_offered():
    marathon, ema = legal_choices(terms()), legal_choices(terms("ema-2025"))

    assert marathon["outcomes"] == ["ron", "tsumo", "draw", "nagashi", "chombo", "riichi_bust"]
    assert ema["outcomes"] == ["ron", "tsumo", "draw", "chombo"]
    assert (marathon["yakuman"], ema["yakuman"]) == ([1, 2, 3, 4], [1])
    assert (marathon["bonus"], marathon["dice"]) == (["dora", "ura"], {})
    assert marathon["offences"]["false_call"] == "fine"


def test_the_dice_survive_json():
    choices = legal_choices(terms(special_rules=True))

    assert json.loads(json.dumps(choices)) == choices
    assert (choices["dice"]["9"], choices["wareme_from_dealer"]["6"]) == ("wareme", 1)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("seat", "role"), [(0, "dealer"), (1, "non_dealer")])
def test_called_points_pay_what_their_han_and_fu_pay(preset, seat, role):
    under = terms(preset)
    hands = {"ron": lambda **v: ron(seat, 2, **v), "tsumo": lambda **v: tsumo(seat, **v)}
    for outcome, values in legal_choices(under)["values"].items():
        for value in values:
            stated = hands[outcome](han=value["han"], fu=value["fu"], yakuman=value["yakuman"])
            called = hands[outcome](called=value[role])
            assert played(under, called, honba=1).after == played(under, stated, honba=1).after


def test_every_code_has_a_label():
    kinds = [kind.model_fields["outcome"].annotation for kind in get_args(Entry)]

    assert labels.OUTCOMES.keys() == {code for kind in kinds for code in get_args(kind)}
    assert tuple(labels.SITUATIONS) == get_args(Situation)
    assert tuple(labels.MELDS) == get_args(MeldKind)
    assert labels.SETTLEMENT_STEPS.keys() < {field.name for field in fields(SeatResult)}
