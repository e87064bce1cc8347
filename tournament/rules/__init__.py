"""The rules of play as data: one schema, its presets and the words that describe them."""

from tournament.rules.loading import load_rules, resolve_rules
from tournament.rules.presets import PRESETS, Preset
from tournament.rules.ruleset import DICE_TOTALS, OFFENCES, Ruleset

__all__ = ["DICE_TOTALS", "OFFENCES", "PRESETS", "Preset", "Ruleset", "load_rules", "resolve_rules"]
