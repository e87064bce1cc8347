"""A form field for each kind of setting. Their values are those of the rules as JSON."""

from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator, StepValueValidator
from django.utils.translation import gettext as _

from taikai.organiser.forms.fields import typed_amount
from taikai.rulebook.describing import switch_labels
from taikai.templatetags.look import ordinal
from tournament.rules import Setting

MOST_CHIPS = 3  # more choices than this are a drop-down list


class WholeField(forms.Field):
    """Takes 25,000 and ▲10, which a number input would not."""

    def __init__(self, least: int, most: int, step: int, **options: Any) -> None:
        # A phone's numeric keypad has no minus sign.
        widget = forms.TextInput({"inputmode": "text" if least < 0 else "numeric"})
        limits = [MinValueValidator(least), MaxValueValidator(most)]
        super().__init__(widget=widget, validators=limits, **options)
        self.step = step

    def to_python(self, value: Any) -> int | None:
        return typed_amount(value) if value and value.strip() else None

    def validate(self, value: int | None) -> None:
        super().validate(value)
        if value and value % self.step:
            raise forms.ValidationError(StepValueValidator.message % {"limit_value": self.step})


class FourInputs(forms.MultiWidget):
    def decompress(self, value: Any) -> list[Any]:
        return list(value or [None] * 4)


class FourNumbersField(forms.MultiValueField):
    def __init__(self, names: list[str], least: int, most: int, step: int, **options: Any) -> None:
        parts = [WholeField(least, most, step) for _name in names]
        for part, name in zip(parts, names, strict=True):
            part.widget.attrs["aria-label"] = name
        super().__init__(parts, widget=FourInputs([part.widget for part in parts]), **options)

    def compress(self, data_list: Any) -> list[int]:
        return list(data_list)


def setting_field(setting: Setting) -> forms.Field:
    words: dict[str, Any] = {"label": _(setting.title), "help_text": _(setting.explanation)}
    labels = {code: _(label) for code, label in setting.choices.items()}
    if setting.kind == "switch":
        return _one_of(switch_labels(), "segmented", words)
    if setting.kind == "choice":
        return _one_of(labels, "chips", words)
    if setting.kind == "choices":
        boxes = forms.CheckboxSelectMultiple({"class": "chips"})
        return forms.MultipleChoiceField(choices=labels, widget=boxes, required=False, **words)
    limits = setting.minimum or 0, setting.maximum or 0, setting.step or 1
    if setting.kind == "uma":
        return FourNumbersField([ordinal(place) for place in (1, 2, 3, 4)], *limits, **words)
    return WholeField(*limits, **words)


def _one_of(labels: dict[Any, str], style: str, words: dict[str, Any]) -> forms.Field:
    widget = forms.RadioSelect({"class": style}) if len(labels) <= MOST_CHIPS else forms.Select()
    codes = {str(code): code for code in labels}
    return forms.TypedChoiceField(choices=labels, coerce=codes.get, widget=widget, **words)
