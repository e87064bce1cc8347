from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from taikai.exchange.sheets.files import ENCODINGS
from taikai.exchange.sheets.layout import Kind, Layout, role_names
from taikai.exchange.sheets.limits import LAST_ROW
from taikai.exchange.sheets.results import Reading

SHEET_TYPES = ".csv,.tsv,.txt,.xlsx,.xlsm"


def _sheet_text(label: Any) -> forms.CharField:
    attrs = {"rows": 8, "wrap": "off", "spellcheck": "false", "class": "sheet-text"}
    return forms.CharField(label=label, widget=forms.Textarea(attrs), strip=False, required=False)


class SourceForm(forms.Form):
    file = forms.FileField(
        label=_("A CSV, TSV or Excel file"),
        widget=forms.FileInput({"accept": SHEET_TYPES}),
        required=False,
        allow_empty_file=True,
    )
    encoding = forms.ChoiceField(
        label=_("The file's encoding"),
        help_text=_("Choose one only if the names come out garbled."),
        choices=[("", _("Whichever fits")), *ENCODINGS.items()],
        required=False,
    )
    text = _sheet_text(_("Or paste the cells here"))


class MappingForm(forms.Form):
    """Carries the whole sheet, so that nothing is kept on the server between the two steps."""

    text = _sheet_text(_("The sheet"))
    kind = forms.ChoiceField(
        label=_("The sheet holds"), choices=Kind, widget=forms.RadioSelect({"class": "segmented"})
    )
    first_row = forms.IntegerField(label=_("First row to import"), min_value=1, max_value=LAST_ROW)
    date_order = forms.ChoiceField(
        label=_("Order of dates"),
        choices=[
            ("", _("Whichever fits")),
            ("ymd", _("Year, month, day")),
            ("dmy", _("Day, month, year")),
            ("mdy", _("Month, day, year")),
        ],
        required=False,
    )
    start = forms.DateTimeField(
        label=_("Start of the games that have no time"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        required=False,
    )
    add_players = forms.BooleanField(
        label=_("Add players who are not in the event"), required=False
    )

    def reading(self) -> Reading:
        return Reading(
            *(self.cleaned_data[name] for name in ("date_order", "start", "add_players"))
        )

    def layout(self, roles: Sequence[str]) -> Layout:
        kind = self.cleaned_data["kind"]
        known = role_names(kind)
        roles = [role if role in known else "" for role in roles]
        return Layout(kind, self.cleaned_data["first_row"], roles)


class EventFileForm(forms.Form):
    file = forms.FileField(
        label=_("An event file (.json)"), widget=forms.FileInput({"accept": ".json"})
    )
