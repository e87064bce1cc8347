import re
from html import unescape

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import strip_tags

from scoring.engine import Terms, parse_entry, replay, settle
from scoring.engine.entries import Tiles
from taikai.templatetags.hands import winning_tile_last
from tests.cast import paper, ron
from tournament.rules import resolve_rules

NAMES = ["Ada", "Bo", "Cy", "<Di>"]
TILES = {"concealed": "234m067p234s99s111z", "winning_tile": "4s", "dora_indicators": ["1m"]}


def shown(template, *hands, preset="marathon", language="en", **terms):
    terms = Terms(resolve_rules(preset), **terms)
    played = replay(map(parse_entry, hands), terms)
    context = {"step": played.steps[-1], "settlement": settle(played.state, terms), "names": NAMES}
    with translation.override(language):
        html = render_to_string(f"event/{template}.html", context)
    assert "<Di>" not in html
    html = re.sub('<span class="wind.*?</span>', "", html)
    return " ".join(unescape(strip_tags(html.replace("><", "> <"))).split())


@pytest.mark.parametrize(
    ("hand", "line"),
    [
        (ron(1, 3, 3, 30), "East 1 Ron Bo from <Di> 3,900 3 han 30 fu"),
        (
            {"outcome": "tsumo", "wins": [{"winner": 0, "han": 5}]},
            "East 1 Tsumo Ada 4,000 all Mangan",
        ),
        (
            {"outcome": "tsumo", "wins": [{"winner": 1, "yakuman": 2}]},
            "East 1 Tsumo Bo 16,000-32,000 Yakuman ×2",
        ),
        ({"outcome": "draw"}, "East 1 Exhaustive draw Nobody in tenpai"),
        ({"outcome": "draw", "tenpai": [0, 2]}, "East 1 Exhaustive draw Ada, Cy are in tenpai"),
        ({"outcome": "abort", "abort": "four_kans"}, "East 1 Abortive draw Four kans"),
        ({"outcome": "chombo", "offenders": [2]}, "East 1 Chombo Cy"),
        (
            {"outcome": "transfer", "from": 0, "to": 1, "amount": 1000},
            "Transfer of points Ada → Bo 1,000",
        ),
        (
            {"outcome": "checkpoint", "scores": [25000] * 4, "round": 5},
            "Checkpoint South 2 25,000 / 25,000 / 25,000 / 25,000",
        ),
        (paper(), "Final scores 40,600 / 29,500 / 20,400 / 9,500"),
    ],
)
def test_each_kind_of_entry_reads_as_one_line(hand, line):
    assert shown("hand_summary", hand, preset="sendai") == line


def test_a_misfit_says_what_it_was_and_why_it_does_not_fit():
    assert shown("hand_summary", paper(), ron(1, 2)) == (
        "Ron Bo from Cy No longer fits The game had already ended before this hand."
    )
    assert "does not count" in shown("hand_working", paper(), ron(1, 2))


def test_the_working_gives_every_payment_with_its_cause():
    hand = ron(1, 2, 3, 30, riichi=[1], dice=9, reroll=6)
    text = shown("hand_working", {"outcome": "draw", "dice": 2}, hand, special_rules=True)
    assert "Wareme (dice: 9 → 6)" in text
    assert "Bo Riichi 25,000 +12,200 37,200 Cy Wareme 25,000 −12,200 12,800" in text
    assert (
        "Bo → The table Riichi stick 1,000 Cy → Bo Hand value 5,800 Cy → Bo Honba 300 "
        "Cy → Bo Wareme 6,100 The table → Bo Sticks on the table 1,000"
    ) in text


def test_a_hand_given_by_tiles_shows_yaku_fu_and_chips():
    hand = {"outcome": "ron", "wins": [{"winner": 1, "from": 2, "tiles": TILES}]}
    text = shown("hand_working", hand, preset="sendai")
    assert "5,200 3 han 40 fu" in text
    assert "Round wind 1 han Dora 1 han Red fives 1 han" in text
    assert "Concealed triplet of terminals or honours 8 fu" in text
    assert "Chips Cy → Bo Chips 1" in text


def test_a_settlement_goes_step_by_step():
    assert shown("settlement", paper(), multiplier=2).endswith(
        "Raw score 40,600 29,500 20,400 9,500 Rounded score 41,000 29,000 20,000 9,000 "
        "Less the return score +11 −1 −10 −21 Uma +10 +5 −5 −10 Oka +20 0 0 0 "
        "Rounding balance +1 0 0 0 Before the multiplier +42 +4 −15 −31 "
        "×2 +84 +8 −30 −62 Points +84 +8 −30 −62"
    )


def test_a_penalty_comes_after_the_multiplier():
    chombo = {"outcome": "chombo", "offenders": [3]}
    text = shown("settlement", chombo, paper(), preset="m-league", multiplier=2)
    assert text.endswith(
        "×2 +121.2 +19 −39.2 −101 Chombo penalty 0 0 0 −20 Points +121.2 +19 −39.2 −121"
    )


@pytest.mark.parametrize(("given", "last"), [("4s", "4s"), ("5p", "0p"), ("0p", "0p")])
def test_the_winning_tile_stands_apart_and_is_not_drawn_twice(given, last):
    *rest, winning = winning_tile_last(Tiles.parse(TILES | {"winning_tile": given}))
    assert (len(rest), winning, last in rest) == (13, last, False)
