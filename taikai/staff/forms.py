"""The forms that mend a game or a total."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.typed_numbers import parse_tenths
from taikai.staff.fields import StartTime, TypedNumber, player_field, reason_field
from taikai.templatetags.look import wind
from tournament.models import Event
from tournament.models.hanchan import MAX_DISPUTE_LENGTH


class ReasonForm(forms.Form):
    reason = reason_field(required=False)


class RequiredReasonForm(forms.Form):
    reason = reason_field(required=True)


class StartForm(forms.Form):
    started_at = StartTime()
    reason = reason_field(required=False)


class DisputeForm(forms.Form):
    dispute = forms.CharField(label=_("What is disputed?"), max_length=MAX_DISPUTE_LENGTH)


class SeatsForm(forms.Form):
    hands_follow = forms.TypedChoiceField(
        label=_("The hands entered so far"),
        choices=[
            ("seats", _("Stay with the seats: only the names were wrong")),
            ("players", _("Move with the players: the right people won and paid")),
        ],
        coerce="players".__eq__,
        initial="players",
        widget=forms.RadioSelect,
    )
    exchange = forms.BooleanField(
        label=_("If a newcomer is at another table, the two trade places"), required=False
    )
    reason = reason_field(required=False)

    def __init__(self, data: Any, event: Event, seated: Sequence[int]) -> None:
        super().__init__(data, initial={f"player{n}": pk for n, pk in enumerate(seated)})
        field = player_field(event)
        self.fields = {f"player{seat}": field(wind(seat)) for seat in range(4)} | self.fields


class AcceptForm(forms.Form):
    place = forms.ChoiceField(label=_("Where does it go?"))
    reason = reason_field(required=False)

    def __init__(self, data: Any, hands: Sequence[str], rival: int | None) -> None:
        """`rival` is the number of the entry that holds its place, if one does."""
        super().__init__(data, initial={"place": f"replace {rival}" if rival else "append 0"})
        numbered = list(enumerate(hands, 1))
        self.fields["place"].choices = [  # type: ignore[attr-defined]
            ("append 0", _("After the last hand")),
            (_("Instead of"), [(f"replace {n}", f"{n}. {text}") for n, text in numbered]),
            (_("In front of"), [(f"insert {n}", f"{n}. {text}") for n, text in numbered]),
        ]


class AdjustmentForm(forms.Form):
    sign = forms.TypedChoiceField(
        label=_("Penalty or bonus"),
        choices=[(-1, _("Penalty")), (1, _("Bonus"))],
        coerce=int,
        initial=-1,
        widget=forms.RadioSelect(attrs={"class": "chips"}),
    )
    tenths = TypedNumber(
        parse_tenths, label=_("Points"), help_text=_("On the total, not multiplied: 20 or 2.5.")
    )
    reason = reason_field(required=True)

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        self.fields = {"player": player_field(event)(str(_("Player")))} | self.fields

    def clean(self) -> None:
        if self.cleaned_data.get("sign") == 1 and (self.cleaned_data.get("tenths") or 0) < 0:
            self.add_error("tenths", _("A bonus cannot be negative."))
