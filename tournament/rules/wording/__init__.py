"""What each setting is called and what it means, by group and in the order shown."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

from tournament.rules.ruleset import Ruleset

# By setting, then by its value.
Sentences = Mapping[str, Mapping[object, str]]
OTHERWISE = object()


class Words(NamedTuple):
    title: str
    explanation: str
    choices: Mapping[Any, str] | None = None


class Remark(str):
    """A sentence that is true only under some settings, or only where dice pick a certain rule."""

    condition: Callable[[Ruleset], object] | str

    def __new__(cls, text: str, condition: Callable[[Ruleset], object] | str) -> Self:
        remark = super().__new__(cls, text)
        remark.condition = condition
        return remark

    def holds(self, rules: Ruleset, special_rules: bool) -> bool:
        if isinstance(self.condition, str):
            return special_rules and self.condition in rules.dice_map.values()
        return bool(self.condition(rules))
