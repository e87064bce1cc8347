"""The rules of play as data: one schema, its presets and the words that describe them."""

from tournament.rules.loading import load_rules, resolve_rules
from tournament.rules.presets import PRESETS, Preset
from tournament.rules.ruleset import DICE_TOTALS, OFFENCES, Ruleset
from tournament.rules.settings import GROUPS, SETTINGS, Group, Setting
from tournament.rules.terms import Terms

__all__ = [
    "DICE_TOTALS",
    "GROUPS",
    "OFFENCES",
    "PRESETS",
    "SETTINGS",
    "Group",
    "Preset",
    "Ruleset",
    "Setting",
    "Terms",
    "load_rules",
    "resolve_rules",
]
