"""Short ways to write hands and play them."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from scoring.engine import Terms, opening, parse_entry, play, points_number, settle
from tournament.refusal import Refusal
from tournament.rules import resolve_rules


def terms(preset="marathon", multiplier=1, special_rules=False, **overrides):
    return Terms(resolve_rules({"preset": preset, **overrides}), multiplier, special_rules)


def win(winner, discarder=None, **value):
    if not value.keys() & {"han", "yakuman", "called", "tiles"}:
        value |= {"han": 1, "fu": 30}
    return {"winner": winner, **({} if discarder is None else {"from": discarder}), **value}


def ron(winner, discarder, **value):
    return {"outcome": "ron", "wins": [win(winner, discarder, **value)]}


def tsumo(winner, **value):
    return {"outcome": "tsumo", "wins": [win(winner, **value)]}


def draw(*tenpai):
    return {"outcome": "draw", "tenpai": list(tenpai)}


def chombo(*offenders):
    return {"outcome": "chombo", "offenders": list(offenders)}


def played(under, *entries, **start):
    """The last step of the entries, from an opening state changed by `start`."""
    state = replace(opening(under), **start)
    for entry in entries:
        step = play(state, parse_entry(entry), under)
        state = step.after
    return step


def points(state, under):
    return [points_number(seat.points) for seat in settle(state, under).seats]


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert saying in str(caught.value)
