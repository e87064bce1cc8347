"""The timetable's forms. Times are typed by the hall's clock, which is the active time zone."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from taikai.rulebook import reshaping
from taikai.templatetags.event import is_repeated
from tournament.scheduler.windows import MAX_MULTIPLIER, Window

YEARS = range(1971, 3000)
TYPED = "%Y-%m-%dT%H:%M"


class ClockField(forms.DateTimeField):
    """Gives both readings of a time: they differ only in the hour that the clocks repeat."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.DateTimeInput({"type": "datetime-local"}, TYPED), **options)

    def to_python(self, value: Any) -> Any:
        try:
            clock = datetime.fromisoformat(value or "").replace(second=0, microsecond=0)
        except ValueError:
            raise forms.ValidationError(self.error_messages["invalid"]) from None
        if clock.year not in YEARS or clock.tzinfo:
            raise forms.ValidationError(self.error_messages["invalid"])
        zone = timezone.get_current_timezone()
        first, second = (clock.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
        if first > second:
            raise forms.ValidationError(
                gettext("The clocks go forward that night and skip this time.")
            )
        return first, second


class ClockForm(forms.Form):
    """Beside each time is a question, hidden until the clocks show that time twice."""

    def __init__(self, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=dict(initial))
        self.clocks = [name for name, each in self.fields.items() if isinstance(each, ClockField)]
        for name in self.clocks:
            self.fields[f"{name}_fold"] = forms.ChoiceField(
                label=gettext("The clocks go back that night. Which one is meant?"),
                choices={"0": gettext("The first time"), "1": gettext("The second time")},
                widget=forms.RadioSelect({"class": "chips"}),
                required=False,
            )
            local = timezone.localtime(initial[name])
            if is_repeated(local):
                self.initial[f"{name}_fold"] = str(local.fold)

    def clean(self) -> None:
        for name in filter(self.cleaned_data.get, self.clocks):
            first, second = self.cleaned_data[name]
            fold = self.cleaned_data.get(f"{name}_fold")
            self.cleaned_data[name] = second if fold == "1" else first
            if first != second and not fold:
                self.add_error(f"{name}_fold", gettext("This time comes twice. Choose one."))

    def clock_rows(self) -> list[tuple[forms.BoundField, forms.BoundField | None]]:
        folds = ((name, self[f"{name}_fold"]) for name in self.clocks)
        return [(self[name], fold if fold.errors or fold.value() else None) for name, fold in folds]


class WindowForm(ClockForm):
    starts_at = ClockField(label=_("Games starting from"))
    ends_at = ClockField(label=_("Until"))
    fit = forms.BooleanField(
        label=_("Move the neighbouring windows to fit"),
        help_text=_("Windows may not overlap or leave a gap."),
        required=False,
        initial=True,
    )
    multiplier = forms.IntegerField(
        label=_("Multiply points by"),
        help_text=_("Losses are multiplied too."),
        min_value=1,
        max_value=MAX_MULTIPLIER,
    )
    special_rules = forms.BooleanField(
        label=_("Special rules"), help_text=_("Dice pick each hand's rule"), required=False
    )

    def timetable(
        self, windows: list[Window], index: int | None, overrides: dict[str, Any]
    ) -> list[Window]:
        """With this window in place of the one at `index`, or added."""
        typed = self.cleaned_data
        times = typed["starts_at"], typed["ends_at"]
        window = Window(*times, typed["multiplier"], typed["special_rules"], overrides)
        fits = typed["fit"] and window.starts_at < window.ends_at
        if index is None:
            return reshaping.with_room_for(windows, window) if fits else [*windows, window]
        edited = [*windows[:index], window, *windows[index + 1 :]]
        return reshaping.with_neighbours_fitted(edited, index) if fits else edited


class OpeningForm(ClockForm):
    opens_at = ClockField(label=_("Open at"))
    moves = forms.ChoiceField(
        label=_("What moves"),
        choices={
            "all": _("Every window, keeping its length"),
            "first": _("Only the opening: later windows keep their hours"),
        },
        initial="all",
        widget=forms.RadioSelect,
    )

    def timetable(self, windows: list[Window]) -> list[Window]:
        opening = self.cleaned_data["opens_at"]
        if self.cleaned_data["moves"] == "all":
            return reshaping.shifted(windows, opening)
        return [replace(windows[0], starts_at=opening), *windows[1:]]


def opening_now(data: Any) -> Any:
    """The form's data as if the present minute had been typed, so a preview does not go stale."""
    now, typed = timezone.localtime(), data.copy()
    typed["opens_at"] = now.strftime(TYPED)
    typed["opens_at_fold"] = str(now.fold) if is_repeated(now) else ""
    return typed
