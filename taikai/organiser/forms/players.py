from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from taikai.organiser.forms.fields import LinesField
from taikai.posting import By
from tournament.actions.players import add_players
from tournament.models import Attendance, Event, Player
from tournament.models.player import MAX_NAME_LENGTH


class NamesForm(forms.Form):
    names = LinesField(8, label=_("Players' names, one a line"))
    present = forms.BooleanField(
        label=_("Check them in now"),
        required=False,
        initial=True,
        help_text=_("Untick this to check each one in at the door."),
    )

    def add_to(self, event: Event, by: By) -> list[Player]:
        attendance = Attendance.PRESENT if self.cleaned_data["present"] else Attendance.EXPECTED
        return add_players(event, self.cleaned_data["names"], attendance=attendance, **by)


def name_field(**options: Any) -> forms.CharField:
    return forms.CharField(
        label=pgettext_lazy("player", "Name"), max_length=MAX_NAME_LENGTH, **options
    )


def site_name_field(**options: Any) -> forms.CharField:
    return forms.CharField(
        label=_("Site name (optional)"), max_length=100, required=False, **options
    )


class PlayerForm(forms.Form):
    name = name_field()
    team = forms.CharField(
        label=_("Team (optional)"),
        max_length=MAX_NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"list": "teams"}),
        help_text=_("Team-mates are kept at different tables where that can be done."),
    )
    site_name = site_name_field()
    email = forms.EmailField(label=_("E-mail address"), max_length=254, required=False)

    def __init__(self, data: Any, player: Player, *, with_email: bool) -> None:
        initial = vars(player) | {"team": player.team.name if player.team else ""}
        super().__init__(data, initial=initial)
        if not with_email:
            del self.fields["email"]


class SignUpForm(forms.Form):
    name = name_field(help_text=_("As it will appear in the standings."))
    email = forms.EmailField(
        label=_("E-mail address"),
        max_length=254,
        help_text=_("Only the organisers see it."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    site_name = site_name_field(help_text=_("Your own website or blog, if you have one."))
    agreed = forms.BooleanField(label=_("I have read the rules and agree to them"))
