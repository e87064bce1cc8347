"""The forms only read what was typed. The actions decide whether it can be done."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.engine.ranking import Standing
from taikai.templatetags.look import WINDS
from tournament.models import Cut, Event, Player, Round
from tournament.scheduler.rounds import MAX_ROUNDS

CHIPS = {"class": "chips"}


def _id_field(label: Any, choices: Iterable[tuple[Any, Any]], **options: Any) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=list(choices), coerce=int, **options)


def _choices(players: Iterable[Player]) -> list[tuple[int, str]]:
    return [(player.pk, player.name) for player in players]


class ByHandForm(forms.Form):
    def __init__(self, data: Any, players: Sequence[Player], tables: Sequence[int]) -> None:
        super().__init__(data)
        for wind, label in enumerate(WINDS):
            self.fields[f"seat_{wind}"] = _id_field(label, [("", "—"), *_choices(players)])
        numbers = [(0, _("The first free table")), *((number, number) for number in tables)]
        self.fields["table"] = _id_field(_("Table"), numbers)

    @property
    def players(self) -> list[int]:
        return [self.cleaned_data[f"seat_{wind}"] for wind in range(4)]


class NoShowForm(forms.Form):
    def __init__(self, data: Any, seated: Sequence[Player], free: Sequence[Player]) -> None:
        super().__init__(data, prefix="no_show")
        widget = forms.RadioSelect(CHIPS)
        self.fields["player"] = _id_field(_("Who has not come"), _choices(seated), widget=widget)
        self.fields["replacement"] = _id_field(_("Who takes the seat"), _choices(free))


class SubstituteForm(forms.Form):
    name = forms.CharField(label=_("Substitute's name"))
    points = forms.CharField(
        label=_("Fixed points for the absent player"),
        help_text=_("For example −30. Leave it empty to count what the substitute scores."),
        required=False,
    )

    def __init__(self, data: Any, seated: Sequence[Player]) -> None:
        super().__init__(data)
        widget = forms.RadioSelect(CHIPS)
        self.fields["player"] = _id_field(_("Who is absent"), _choices(seated), widget=widget)
        self.order_fields(["player"])


class FirstRoundForm(forms.Form):
    def __init__(self, data: Any, firsts: range) -> None:
        super().__init__(data, auto_id=f"{type(self).__name__.lower()}_%s")
        if len(firsts) > 1:
            self.fields["first"] = _id_field(
                _("From round"),
                ((number, number) for number in firsts),
                help_text=_("What is planned from this round on is replaced."),
            )


class PlanForm(FirstRoundForm):
    method = forms.ChoiceField(
        label=_("Seating"),
        choices=[choice for choice in Round.Method.choices if choice[0] != Round.Method.SUPPLIED],
        initial=Round.Method.SCHEDULE,
        widget=forms.RadioSelect,
    )
    count = forms.IntegerField(
        label=_("Number of rounds"), min_value=1, max_value=MAX_ROUNDS, initial=4
    )


class SupplyForm(FirstRoundForm):
    text = forms.CharField(
        label=_("Schedule"),
        help_text=_(
            "One table a line, East first: four names with commas or tabs between them, or four "
            "numbers. Leave a blank line between rounds. Whoever a round leaves out has a bye."
        ),
        widget=forms.Textarea({"rows": 8, "placeholder": "1 2 3 4\n5 6 7 8\n\n1 5 2 6\n3 7 4 8"}),
    )


class CutForm(forms.Form):
    size = forms.IntegerField(label=_("Players who go on"), min_value=4, step_size=4, initial=4)
    carry = forms.ChoiceField(
        label=_("Their points"), choices=Cut.Carry, initial=Cut.Carry.HALF, widget=forms.RadioSelect
    )
    rounds = forms.IntegerField(
        label=_("Number of rounds"), min_value=1, max_value=MAX_ROUNDS, initial=1
    )

    def offer(self, tied: Sequence[Standing]) -> None:
        self.fields["chosen"] = forms.TypedMultipleChoiceField(
            label=_("Who goes on, of those who tie"),
            choices=[(row.player_id, row.name) for row in tied],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple(CHIPS),
        )


class TeamsForm(forms.Form):
    text = forms.CharField(
        label=_("Teams"),
        help_text=_("One team a line: its name, then its players, with commas or tabs between."),
        required=False,
        widget=forms.Textarea({"rows": 10}),
    )


def settings_form(event: Event, data: Any) -> forms.Form:
    """Not a model form, which would write on the event before the action has checked it."""
    rolling = ["fair_lottery", "wait_minutes", "wait_margin_minutes"]
    names = rolling if event.is_rolling else ["round_minutes", "time_up"]
    form = forms.Form(data, initial={name: getattr(event, name) for name in names})
    form.fields.update(forms.fields_for_model(Event, names))
    hints = {
        "fair_lottery": _("Draws among those who have sat out least and did not sit out last."),
        "wait_minutes": _("For tables in their last hand. With 0, nobody waits."),
        "round_minutes": _("Leave it empty to play without a clock. Applies from the next round."),
    }
    for name in hints.keys() & names:
        form.fields[name].help_text = hints[name]
    return form
