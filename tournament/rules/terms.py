from dataclasses import dataclass

from tournament.rules.ruleset import Ruleset


@dataclass(frozen=True)
class Terms:
    """What one game is played under."""

    rules: Ruleset
    multiplier: int = 1
    special_rules: bool = False
