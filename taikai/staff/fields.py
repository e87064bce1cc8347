"""Form fields for numbers and times as staff type them."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.typed_numbers import parse_whole
from taikai.refusals import explain
from tournament.models import Event
from tournament.models.change import MAX_REASON_LENGTH
from tournament.refusal import Refusal


class TypedNumber(forms.Field):
    def __init__(self, parse: Callable[[str], int] = parse_whole, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
        super().__init__(widget=widget, **options)
        self.parse = parse

    def to_python(self, value: Any) -> int | None:
        try:
            return self.parse(value) if value and value.strip() else None
        except Refusal as refusal:
            raise forms.ValidationError(explain(refusal)) from None


class TypedScore(TypedNumber):
    def validate(self, value: int | None) -> None:
        super().validate(value)
        if value and value % 100:
            raise forms.ValidationError(_("Scores go in hundreds. Type it in full, as 25,000."))


class StartTime(forms.DateTimeField):
    """On the hall's clock. The hour that a daylight-saving night repeats is refused by Django."""

    def __init__(self, **options: Any) -> None:
        attrs = {"type": "datetime-local", "step": 1}
        widget = forms.DateTimeInput(attrs, format="%Y-%m-%dT%H:%M:%S")
        hint = _("It decides the regulation and the multiplier.")
        super().__init__(label=_("Start time"), help_text=hint, widget=widget, **options)


def is_same_second(typed: datetime, stored: datetime) -> bool:
    return typed == stored.replace(microsecond=0)


def reason_field(*, required: bool) -> forms.CharField:
    label = _("Reason") if required else _("Reason (optional)")
    return forms.CharField(label=label, max_length=MAX_REASON_LENGTH, required=required)


def player_field(event: Event) -> Callable[[str], forms.TypedChoiceField]:
    """Makes any number of fields from one query."""
    players = [("", "—"), *event.players.entered().order_by("name_key").values_list("pk", "name")]
    return lambda label: forms.TypedChoiceField(label=label, choices=players, coerce=int)
