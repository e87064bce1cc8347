from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.typed_numbers import parse_whole
from taikai.refusals import explain
from tournament.models.event import time_zones
from tournament.refusal import Refusal


class LinesField(forms.CharField):
    """One item a line; empty lines are skipped."""

    def __init__(self, rows: int, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), max_length=100_000, **options)

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


class AmountField(forms.Field):
    """Takes 1,000 and １０００, which a number input would not. Empty is zero."""

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": "numeric", "placeholder": "0", "class": "amount"})
        super().__init__(widget=widget, required=False, **options)

    def to_python(self, value: Any) -> int:
        return typed_amount(value) if value and value.strip() else 0


def typed_amount(text: str) -> int:
    try:
        return parse_whole(text)
    except Refusal as refusal:
        raise forms.ValidationError(explain(refusal)) from None


def date_field(**options: Any) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=_("Date"), widget=widget, **options)


def time_zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(zone, zone) for zone in time_zones()]
    )
