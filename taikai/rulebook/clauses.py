"""A rule set as the sentences of a rule sheet."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from taikai.rulebook.describing import value_text
from taikai.templatetags.look import score
from tournament.rules import SETTINGS, Preset, Ruleset
from tournament.rules.wording import OTHERWISE, Remark
from tournament.rules.wording.sentences import SENTENCES


class Clause(NamedTuple):
    text: str
    assumed: bool = False


def is_assumed(name: str, rules: Ruleset, preset: Preset) -> bool:
    """A setting that the organiser changed is their decision."""
    return name in preset.assumed and getattr(rules, name) == getattr(preset.rules, name)


def clauses(names: Iterable[str], rules: Ruleset, preset: Preset) -> list[Clause]:
    values = _values(rules)
    return [
        Clause(_(sentence) % values, is_assumed(name, rules, preset))
        for name in names
        if name in SENTENCES and SETTINGS[name].applies(rules)
        if (sentence := SENTENCES[name].get(getattr(rules, name), SENTENCES[name].get(OTHERWISE)))
    ]


def remarks(texts: Iterable[str], rules: Ruleset, *, special_rules: bool) -> list[Clause]:
    """Those of a preset's notes or rules of conduct that the event's settings leave true."""
    return [
        Clause(_(text))
        for text in texts
        if not isinstance(text, Remark) or text.holds(rules, special_rules)
    ]


def _values(rules: Ruleset) -> dict[str, Any]:
    values = {name: value_text(each, getattr(rules, name)) for name, each in SETTINGS.items()}
    return values | {"oka": score(4 * (rules.return_score - rules.start_score) // 1000)}
