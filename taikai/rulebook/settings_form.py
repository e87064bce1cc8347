"""Every setting of play as one form, generated from the schema."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from taikai.refusals import explain
from taikai.rulebook.describing import differences, value_text
from taikai.rulebook.fields import setting_field
from tournament.refusal import Refusal
from tournament.rules import GROUPS, SETTINGS, Ruleset, Setting


@dataclass(frozen=True)
class Row:
    field: forms.BoundField
    kind: str
    shown: bool
    was: str  # the base's value, if the setting differs from it


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    explanation: str
    rows: list[Row]

    @property
    def changes(self) -> int:
        return sum(bool(row.was) for row in self.rows if row.shown)

    @property
    def has_errors(self) -> bool:
        return any(row.field.errors for row in self.rows)


class SettingsForm(forms.Form):
    """Starts on `rules`, and marks what differs from `base`. Once valid, `rules` is the answer."""

    def __init__(self, data: Any, rules: Ruleset, base: Ruleset) -> None:
        super().__init__(data, initial=rules.model_dump(mode="json"))
        self.rules, self.base = rules, base
        self.fields.update({name: setting_field(setting) for name, setting in SETTINGS.items()})

    def clean(self) -> None:
        sets = {name for name, setting in SETTINGS.items() if setting.kind == "choices"}
        typed = {
            name: tuple(sorted(set(value))) if name in sets else value
            for name, value in self.cleaned_data.items()
        }
        # Unchecked, so that the marks follow what was typed even while it is contradictory.
        self.rules = self.rules.model_copy(
            update=typed | {"uma": tuple(typed.get("uma", self.rules.uma))}
        )
        if not self.errors:
            try:
                self.rules = Ruleset.parse(vars(self.rules))
            except Refusal as refusal:
                self.refuse(refusal, explain(refusal))

    def refuse(self, refusal: Refusal, message: str) -> None:
        name = str(refusal.details.get("field"))
        self.add_error(name if name in SETTINGS else None, message)

    def sections(self) -> Iterator[Section]:
        self.is_valid()
        changed = differences(self.rules, self.base)
        for group in GROUPS:
            # An explanation that the whole group shares is given once, at its head.
            shared = {setting.explanation for setting in group.settings}
            lead = _(shared.pop()) if len(shared) == 1 else ""
            rows, said = [], {lead}
            for setting in group.settings:
                rows.append(self._row(setting, setting.name in changed, said))
                said.add(_(setting.explanation))
            yield Section(group.name, _(group.title), lead, rows)

    def _row(self, setting: Setting, is_changed: bool, said: set[str]) -> Row:
        field = self[setting.name]
        was = value_text(setting, getattr(self.base, setting.name)) if is_changed else ""
        if field.help_text in said:
            field.help_text = ""
        shown = setting.applies(self.rules) or bool(field.errors)
        return Row(field, setting.kind, shown, was)
