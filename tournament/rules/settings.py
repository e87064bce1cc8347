"""The schema in a form that is easy to walk, for forms, the API and the rules page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tournament.refusal import gettext_noop
from tournament.rules.ruleset import Ruleset
from tournament.rules.wording import Words, game, table, wins

Kind = Literal["switch", "number", "choice", "choices", "uma"]


@dataclass(frozen=True)
class Setting:
    """One field of `Ruleset`. Its title, explanation and choice labels are untranslated."""

    name: str
    group: str
    title: str
    explanation: str
    kind: Kind  # "choices" is any number of them; "uma" is four numbers
    choices: Mapping[Any, str]
    minimum: int | None
    maximum: int | None
    step: int | None

    def applies(self, rules: Ruleset) -> bool:
        """False when other settings leave this one without effect."""
        if self.name.startswith("chip_"):
            return rules.chips
        return {
            "stop_after_draw": rules.dealer_stop != "never",
            "target_score": rules.extra_round or rules.dealer_stop == "automatic",
            "bust_bonus": rules.bust != "never",
            "double_yakuman": rules.yakuman_stack,
            "pao_scope": bool(rules.pao) and rules.yakuman_stack,
            "pao_honba": bool(rules.pao),
            "multiple_ron_honba": rules.max_winners > 1,
            "multiple_ron_sticks": rules.max_winners > 1,
            "abort_deal": bool(rules.aborts),
            "chombo_payment": rules.chombo == "flat",
            "chombo_penalty": rules.chombo == "penalty",
        }.get(self.name, True)


@dataclass(frozen=True)
class Group:
    name: str
    title: str
    settings: tuple[Setting, ...]


_SCHEMA = Ruleset.model_json_schema()["properties"]


def _setting(name: str, group: str, words: Words) -> Setting:
    schema = _SCHEMA[name]
    kind: Kind = "choice" if words.choices else "number"
    if schema["type"] == "boolean":
        kind = "switch"
    elif "prefixItems" in schema:
        kind, schema = "uma", schema["prefixItems"][0]
    elif "items" in schema:
        kind, schema = "choices", schema["items"]
    labels = words.choices or {}
    choices = {code: labels[code] for code in schema.get("enum", labels)}
    bounds = schema.get("minimum"), schema.get("maximum"), schema.get("multipleOf")
    return Setting(name, group, words.title, words.explanation, kind, choices, *bounds)


GROUPS = tuple(
    Group(group, title, tuple(_setting(name, group, words) for name, words in fields.items()))
    for group, title, fields in (
        ("game", gettext_noop("Length and end of a game"), game.GAME),
        ("settlement", gettext_noop("Settling a game"), game.SETTLEMENT),
        ("hands", gettext_noop("Yaku, dora and fu"), wins.HANDS),
        ("yakuman", gettext_noop("Yakuman and pao"), wins.YAKUMAN),
        ("wins", gettext_noop("Honba and several rons"), wins.WINS),
        ("draws", gettext_noop("Drawn hands"), table.DRAWS),
        ("offences", gettext_noop("Chombo and offences"), table.OFFENCES),
        ("chips", gettext_noop("Chips"), table.CHIPS),
        ("dice", gettext_noop("Special rules by dice"), table.DICE),
    )
)
SETTINGS = {setting.name: setting for group in GROUPS for setting in group.settings}
