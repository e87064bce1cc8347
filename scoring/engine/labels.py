"""A translatable name for every code in the engine's working. Translate when showing."""

from tournament.refusal import gettext_noop
from tournament.rules.names import (
    ABORTS,
    OFFENCE_NAMES,
    RULINGS,
    SPECIAL_RULE_EFFECTS,
    SPECIAL_RULES,
    YAKU,
)

__all__ = [
    "ABORTS",
    "FU_REASONS",
    "LIMITS",
    "MELDS",
    "OFFENCE_NAMES",
    "OUTCOMES",
    "PAYMENT_CAUSES",
    "RULINGS",
    "SETTLEMENT_STEPS",
    "SITUATIONS",
    "SPECIAL_RULES",
    "SPECIAL_RULE_EFFECTS",
    "YAKU",
]

OUTCOMES = {
    "ron": gettext_noop("Ron"),
    "tsumo": gettext_noop("Tsumo"),
    "draw": gettext_noop("Exhaustive draw"),
    "abort": gettext_noop("Abortive draw"),
    "nagashi": gettext_noop("Nagashi mangan"),
    "chombo": gettext_noop("Chombo"),
    "riichi_bust": gettext_noop("Bust by riichi"),
    "transfer": gettext_noop("Transfer of points"),
    "checkpoint": gettext_noop("Checkpoint"),
    "finish": gettext_noop("Game ended by ruling"),
}

SITUATIONS = {
    "ippatsu": gettext_noop("Ippatsu"),
    "double_riichi": gettext_noop("Double riichi"),
    "last_tile": gettext_noop("Last tile"),
    "rinshan": gettext_noop("Rinshan kaihou"),
    "chankan": gettext_noop("Chankan"),
    "first_turn": gettext_noop("First turn"),
    "furiten": gettext_noop("Furiten"),
}

MELDS = {
    "chi": gettext_noop("Chi"),
    "pon": gettext_noop("Pon"),
    "open_kan": gettext_noop("Open kan"),
    "added_kan": gettext_noop("Added kan"),
    "closed_kan": gettext_noop("Closed kan"),
}

LIMITS = {
    "mangan": gettext_noop("Mangan"),
    "haneman": gettext_noop("Haneman"),
    "baiman": gettext_noop("Baiman"),
    "sanbaiman": gettext_noop("Sanbaiman"),
    "counted_yakuman": gettext_noop("Counted yakuman"),
    "yakuman": gettext_noop("Yakuman"),
}

FU_REASONS = {
    "base": gettext_noop("Base fu"),
    "seven_pairs": gettext_noop("Chiitoitsu"),
    "closed_ron": gettext_noop("Closed ron"),
    "tsumo": gettext_noop("Tsumo"),
    "penchan": gettext_noop("Edge wait"),
    "kanchan": gettext_noop("Closed wait"),
    "pair_wait": gettext_noop("Pair wait"),
    "valued_pair": gettext_noop("Pair of value tiles"),
    "double_valued_pair": gettext_noop("Pair of the double wind"),
    "open_pon": gettext_noop("Open triplet of simples"),
    "closed_pon": gettext_noop("Concealed triplet of simples"),
    "open_terminal_pon": gettext_noop("Open triplet of terminals or honours"),
    "closed_terminal_pon": gettext_noop("Concealed triplet of terminals or honours"),
    "open_kan": gettext_noop("Open kan of simples"),
    "closed_kan": gettext_noop("Closed kan of simples"),
    "open_terminal_kan": gettext_noop("Open kan of terminals or honours"),
    "closed_terminal_kan": gettext_noop("Closed kan of terminals or honours"),
    "hand_without_fu": gettext_noop("Open hand with no other fu"),
}

PAYMENT_CAUSES = {
    "win": gettext_noop("Hand value"),
    "pao": gettext_noop("Pao"),
    "honba": gettext_noop("Honba"),
    "wareme": gettext_noop("Wareme"),
    "riichi": gettext_noop("Riichi stick"),
    "fine": gettext_noop("Fine"),
    "sticks": gettext_noop("Sticks on the table"),
    "noten": gettext_noop("Noten payment"),
    "nagashi": gettext_noop("Nagashi mangan"),
    "chombo": gettext_noop("Chombo"),
    "transfer": gettext_noop("Transfer of points"),
    "chips": gettext_noop("Chips"),
}

SETTLEMENT_STEPS = {
    "sticks": gettext_noop("Left-over sticks"),
    "score": gettext_noop("Raw score"),
    "rounded": gettext_noop("Rounded score"),
    "base": gettext_noop("Less the return score"),
    "uma": gettext_noop("Uma"),
    "oka": gettext_noop("Oka"),
    "balance": gettext_noop("Rounding balance"),
    "bust_bonus": gettext_noop("Bust bonus"),
    "before_multiplier": gettext_noop("Before the multiplier"),
    "penalty": gettext_noop("Chombo penalty"),
    "points": gettext_noop("Points"),
}
