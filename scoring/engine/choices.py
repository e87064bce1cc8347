"""What an entry screen may offer, as JSON, so that it works offline and scores nothing."""

from typing import Any, get_args

from scoring.engine.dice import wareme_seat
from scoring.engine.entries import Outcome, Situation
from scoring.engine.state import STICK
from scoring.engine.stated import value_table
from scoring.engine.value import called_points
from tournament.rules import DICE_TOTALS, Ruleset, Terms


def legal_choices(terms: Terms) -> dict[str, Any]:
    rules = terms.rules
    dice = rules.dice_map if terms.special_rules else {}
    unless = {
        "abort": rules.aborts,
        "nagashi": rules.nagashi != "none",
        "riichi_bust": rules.short_riichi == "bust",
        "ippatsu": rules.ippatsu,
        "ura": rules.ura_dora,
        "red": rules.red_fives,
    }

    def in_force(codes: tuple[str, ...]) -> list[str]:
        return [code for code in codes if unless.get(code, True)]

    return {
        "outcomes": in_force(get_args(Outcome)),
        "aborts": list(rules.aborts),
        "max_winners": rules.max_winners,
        "nagashi": rules.nagashi,
        "minimum_han": rules.minimum_han,
        "values": {"ron": _values(rules, tsumo=False), "tsumo": _values(rules, tsumo=True)},
        "yakuman": [value.yakuman for value in value_table(rules, False) if value.yakuman],
        "bonus": in_force(("dora", "ura", "red")),
        "bonus_by_special_rule": {"red_fives": "red", "alice": "alice"},
        "situations": in_force(get_args(Situation)),
        "pao": list(rules.pao),
        "chips": rules.chips,
        "riichi_cost": STICK,
        "short_riichi": rules.short_riichi,
        "dealer_stop": rules.dealer_stop,
        "last_round": rules.last_round,
        "final_round": rules.final_round,
        "total_score": 4 * rules.start_score,
        "special_rules": terms.special_rules,
        "dice": {str(total): rule for total, rule in dice.items()},
        "wareme_from_dealer": {str(total): wareme_seat(0, total) for total in DICE_TOTALS},
        "offences": rules.rulings,
    }


def _values(rules: Ruleset, *, tsumo: bool) -> list[dict[str, Any]]:
    return [
        {
            "han": value.han,
            "fu": value.fu,
            "yakuman": value.yakuman,
            "limit": value.limit,
            "dealer": list(called_points(value.base, dealer=True, tsumo=tsumo)),
            "non_dealer": list(called_points(value.base, dealer=False, tsumo=tsumo)),
        }
        for value in value_table(rules, tsumo)
    ]
