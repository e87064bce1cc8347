"""One form for each page of the Manage hub. They only gather; the actions judge."""

from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from taikai.organiser.forms.fields import (
    AmountField,
    LinesField,
    date_field,
    time_zone_field,
    typed_amount,
)
from taikai.posting import By
from tournament.actions.prizes import set_prizes
from tournament.actions.settings import change_settings
from tournament.actions.sign_up import set_sign_up
from tournament.models import Event


def setting(name: str, **options: Any) -> Any:
    """A form field with the label and the limits of the event's own."""
    return Event._meta.get_field(name).formfield(**options)  # type: ignore[union-attr]


class SettingsForm(forms.Form):
    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data, initial=vars(event).copy())
        self.event = event
        self.prepare()

    def prepare(self) -> None:
        """Fit the fields and their first values to the event."""

    def save(self, by: By) -> None:
        change_settings(self.event, self.cleaned_data, **by)


class GeneralForm(SettingsForm):
    name = setting("name", label=_("Event name"))
    date = date_field(help_text=_("Until a game has started, the timetable moves with the date."))
    time_zone = time_zone_field()
    language = setting("language", help_text=_("For e-mails and the webhook."))


class PrizesForm(SettingsForm):
    prizes = LinesField(
        6,
        label=_("Prizes, one a line, first place first"),
        required=False,
        help_text=_("Players who tie share the prizes of their places equally."),
    )
    unit = setting("unit", help_text=_("Left empty, it is gil."))

    def prepare(self) -> None:
        self.initial["prizes"] = "\n".join(f"{prize:,}" for prize in self.event.prizes)

    def clean_prizes(self) -> list[int]:
        return [typed_amount(line) for line in self.cleaned_data["prizes"]]

    @transaction.atomic
    def save(self, by: By) -> None:
        set_prizes(self.event, self.cleaned_data["prizes"], **by)
        change_settings(self.event, {"unit": self.cleaned_data["unit"]}, **by)


class RankingForm(SettingsForm):
    ranking = setting("ranking", widget=forms.RadioSelect)
    run_length = setting("run_length", help_text=_("Only when ranking by the best run."))
    minimum_games = setting("minimum_games")

    def prepare(self) -> None:
        choices = [("", _("None: they share the place")), *Event.TieBreak.choices]
        for index in range(len(Event.TieBreak)):
            self.fields[f"tie_break_{index}"] = forms.ChoiceField(
                label=gettext("Tie-break %(number)s") % {"number": index + 1},
                choices=choices,
                required=False,
                initial=next(iter(self.event.tie_breaks[index:]), ""),
            )

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        chosen = [values.pop(f"tie_break_{index}", "") for index in range(len(Event.TieBreak))]
        return values | {"tie_breaks": list(filter(None, chosen))}


class TableLinksForm(SettingsForm):
    confirm_link_games = setting(
        "confirm_link_games",
        help_text=_("A game entered through a table's QR code counts once staff confirm it."),
    )


class VisibilityForm(SettingsForm):
    visibility = setting("visibility", label=_("Who can watch"), widget=forms.RadioSelect)


class SignUpSettingsForm(SettingsForm):
    sign_up_open = setting("sign_up_open")
    capacity = setting(
        "capacity", help_text=_("Later entries join the waiting list. Left empty, there is no cap.")
    )

    def save(self, by: By) -> None:
        values = self.cleaned_data
        set_sign_up(self.event, is_open=values["sign_up_open"], capacity=values["capacity"], **by)


class StakesSettingsForm(SettingsForm):
    chip_value = AmountField(label=_("Value of a chip"))
    stakes_rounding = forms.TypedChoiceField(
        label=_("Round payments to"), coerce=int, widget=forms.RadioSelect({"class": "chips"})
    )

    def prepare(self) -> None:
        steps = sorted({1, 50, 100, self.event.stakes_rounding})
        self.fields["stakes_rounding"].choices = [(step, step) for step in steps]  # type: ignore[attr-defined]
