"""The forms that make a ruling, or a paper game, out of typed numbers."""

import secrets
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from scoring.engine import GameState
from scoring.engine.state import SEATS, STICK
from taikai.staff.fields import StartTime, TypedNumber, TypedScore, player_field, reason_field
from taikai.templatetags.look import round_name, wind
from tournament.models import Event
from tournament.rules import Ruleset


class TransferForm(forms.Form):
    def __init__(self, data: Any, names: Sequence[str], entry: dict[str, Any]) -> None:
        super().__init__(data, initial=entry)
        for name, label in (("from", _("Who pays")), ("to", _("Who receives"))):
            self.fields[name] = forms.TypedChoiceField(
                label=label,
                choices=list(enumerate(names)),
                coerce=int,
                widget=forms.RadioSelect(attrs={"class": "chips"}),
            )
        self.fields["amount"] = TypedScore(label=pgettext_lazy("entry", "Amount"))
        self.fields["reason"] = reason_field(required=True)

    def entry(self) -> dict[str, Any]:
        return {"outcome": "transfer", **self.cleaned_data}


class ScoresForm(forms.Form):
    """Four scores and, where the rules have them, chips. One left empty is worked out."""

    may_be_empty = False

    def __init__(
        self, data: Any, names: Sequence[str], rules: Ruleset, initial: dict[str, Any]
    ) -> None:
        for kind, figures in (("score", initial.get("scores")), ("chips", initial.get("chips"))):
            initial = initial | {f"{kind}{seat}": n for seat, n in enumerate(figures or ())}
        super().__init__(data, initial=initial)
        self.names, self.total = names, 4 * rules.start_score
        for seat in SEATS:
            self.fields[f"score{seat}"] = TypedScore(label=_("Raw score"), required=False)
            if rules.chips:
                self.fields[f"chips{seat}"] = TypedNumber(label=_("Chips"), required=False)

    def seat_rows(self) -> list[dict[str, Any]]:
        return [
            {"wind": seat, "name": self.names[seat]}
            | {kind: self[name] for kind, name in self._seat_fields(seat).items()}
            for seat in SEATS
        ]

    def other_fields(self) -> list[forms.BoundField]:
        of_seats = {name for seat in SEATS for name in self._seat_fields(seat).values()}
        return [field for field in self.visible_fields() if field.name not in of_seats]

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.cleaned_data
        scores = self._completed("score", self.total - STICK * (typed.get("sticks") or 0))
        if None in scores and not (self.may_be_empty and scores == [None] * 4):
            raise forms.ValidationError(_("Give at least three of the four scores."))
        chips = [count or 0 for count in self._completed("chips", 0)]
        typed["scores"] = None if None in scores else scores
        typed["chips"] = chips if any(typed.get(f"chips{n}") is not None for n in SEATS) else None

    def entry(self) -> dict[str, Any]:
        typed = self.cleaned_data
        finish = {"final_scores": typed["scores"], "chips": typed["chips"]}
        return {"outcome": "finish", "reason": typed.get("reason", ""), **finish}

    def _completed(self, kind: str, total: int) -> list[Any]:
        figures = [self.cleaned_data.get(f"{kind}{seat}") for seat in SEATS]
        if figures.count(None) == 1:
            figures[figures.index(None)] = total - sum(filter(None, figures))
        return figures

    def _seat_fields(self, seat: int) -> dict[str, str]:
        names = {kind: f"{kind}{seat}" for kind in ("player", "score", "chips")}
        return {kind: name for kind, name in names.items() if name in self.fields}


class FinishForm(ScoresForm):
    may_be_empty = True
    reason = reason_field(required=False)


class PaperForm(ScoresForm):
    started_at = StartTime()


class WholeGameForm(PaperForm):
    key = forms.CharField(widget=forms.HiddenInput, initial=lambda: secrets.token_hex(12))

    def __init__(self, data: Any, event: Event, rules: Ruleset) -> None:
        super().__init__(data, [wind(seat) for seat in SEATS], rules, {})
        field = player_field(event)
        self.fields |= {f"player{seat}": field(wind(seat)) for seat in SEATS}


class CheckpointForm(ScoresForm):
    round = forms.TypedChoiceField(label=_("The hand about to be played"), coerce=int)
    honba = TypedNumber(label=_("Honba"))
    sticks = TypedNumber(label=_("Sticks on the table"))
    reason = reason_field(required=False)

    def __init__(
        self, data: Any, names: Sequence[str], rules: Ruleset, initial: dict[str, Any]
    ) -> None:
        super().__init__(data, names, rules.overridden({"chips": False}), initial)
        rounds = [(index, round_name(index)) for index in range(rules.final_round + 1)]
        self.fields["round"].choices = rounds  # type: ignore[attr-defined]

    def entry(self) -> dict[str, Any]:
        names = ("scores", "round", "honba", "sticks", "reason")
        return {"outcome": "checkpoint"} | {name: self.cleaned_data[name] for name in names}


def ruling_form(
    outcome: str,
    data: Any,
    names: Sequence[str],
    rules: Ruleset,
    state: GameState,
    entry: dict[str, Any],
) -> TransferForm | ScoresForm:
    """`entry` is the ruling being edited, or empty."""
    if outcome == "transfer":
        return TransferForm(data, names, entry)
    if outcome == "finish":
        return FinishForm(data, names, rules, entry | {"scores": entry.get("final_scores")})
    position = {"round": state.round, "honba": state.honba, "sticks": state.sticks}
    initial = {"honba": 0, "sticks": 0} | (entry or position)
    return CheckpointForm(data, names, rules, initial)
