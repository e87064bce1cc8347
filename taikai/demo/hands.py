"""Made-up hands, at about the rates of real play. The engine decides which of them are legal."""

from random import Random
from typing import Any

from scoring.engine import GameState, Terms, parse_entry, play, special_rule_for
from tournament.refusal import Refusal

SEATS = range(4)
OUTCOME_ODDS = {"ron": 510, "tsumo": 330, "draw": 154, "chombo": 4, "nagashi": 2}
HAN_ODDS = {1: 17, 2: 23, 3: 22, 4: 17, 5: 10, 6: 6, 7: 3, 8: 1.5, 11: 0.4}
FU_ODDS = {20: 8, 25: 7, 30: 50, 40: 28, 50: 6, 70: 1}
SHARE_BY_TILES = 0.3

# Concealed tiles, winning tile and pons, with how often each turns up.
SHAPES = {
    ("234m567p23488s678s", "8s", ()): 25,
    ("345m345p345s678s22m", "3s", ()): 10,
    ("123456789p456s99m", "4s", ()): 8,
    ("2277m3399p55s1166z", "6z", ()): 10,
    ("223344m678p567s44p", "5s", ()): 12,
    ("456m789p234s55s", "2s", ("777z",)): 22,
    ("123678s99s", "6s", ("555z", "333z")): 8,
    ("888p333s44m", "3s", ("222m", "666s")): 5,
    ("12334566778899m", "5m", ()): 2,
    ("19m19p199s1234567z", "7z", ()): 0.4,
    ("777z345p88m", "3p", ("555z", "666z")): 0.4,
}


def random_hand(rng: Random, state: GameState, terms: Terms) -> dict[str, Any]:
    while True:
        hand = _any_hand(rng, terms)
        try:
            step = play(state, parse_entry(hand), terms)
        except Refusal:
            continue
        return hand | {"stop": True} if step.after.may_stop else hand


def roll_dice(rng: Random, terms: Terms) -> dict[str, int]:
    if not terms.special_rules:
        return {}
    dice, reroll = (rng.randint(1, 6) + rng.randint(1, 6) for _ in range(2))
    is_wareme = special_rule_for(dice, terms) == "wareme"
    return {"dice": dice, "reroll": reroll} if is_wareme else {"dice": dice}


def _any_hand(rng: Random, terms: Terms) -> dict[str, Any]:
    outcome = _pick(rng, OUTCOME_ODDS)
    riichi = [seat for seat in SEATS if rng.random() < 0.19]
    hand = {"outcome": outcome, "riichi": riichi, **roll_dice(rng, terms)}
    if outcome == "draw":
        return hand | {"tenpai": [seat for seat in SEATS if seat in riichi or rng.random() < 0.3]}
    if outcome == "chombo":
        return hand | {"offenders": [rng.choice(SEATS)]}
    if outcome == "nagashi":
        return hand | {"nagashi": [rng.choice(SEATS)]}
    winner = rng.choices(SEATS, [3 if seat in riichi else 1 for seat in SEATS])[0]
    win = {"winner": winner, **_value(rng, in_riichi=winner in riichi)}
    if outcome == "ron":
        win["from"] = (winner + rng.randint(1, 3)) % 4
    return hand | {"wins": [win]}


def _value(rng: Random, *, in_riichi: bool) -> dict[str, Any]:
    if rng.random() >= SHARE_BY_TILES:
        han = _pick(rng, HAN_ODDS)
        return {"han": han, "fu": _pick(rng, FU_ODDS)} if han < 5 else {"han": han}
    concealed, winning_tile, pons = _pick(rng, SHAPES)
    dora, ura = (f"{rng.randint(1, 9)}{rng.choice('mps')}" for _ in range(2))
    tiles = {
        "concealed": concealed,
        "winning_tile": winning_tile,
        "melds": [{"kind": "pon", "tiles": pon} for pon in pons],
        "dora_indicators": [dora],
        "ura_indicators": [ura] if in_riichi else [],
    }
    return {"tiles": tiles}


def _pick(rng: Random, odds: dict[Any, Any]) -> Any:
    return rng.choices(list(odds), list(odds.values()))[0]
