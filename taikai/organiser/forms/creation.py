from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import get_language, gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from taikai.organiser.forms.fields import date_field, time_zone_field
from taikai.organiser.forms.players import NamesForm
from taikai.posting import By
from tournament.actions.events import copy_event, create_event
from tournament.models import Event
from tournament.rules import PRESETS


class CopyForm(NamesForm):
    """What every new event needs, wherever its settings come from."""

    name = forms.CharField(label=_("Event name"), max_length=100)
    day = date_field()
    time_zone = time_zone_field()
    slug = forms.SlugField(
        label=_("Address (optional)"),
        max_length=60,
        required=False,
        help_text=_("The public page is at /e/ and this. Left empty, it is made from the name."),
    )

    def __init__(self, data: Any, source: Event | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.source = source
        self.fields["names"].required = False

    @transaction.atomic
    def create(self, organiser_id: int | None, by: By) -> Event:
        """A bad name among the players leaves no event behind."""
        own = {name: self.cleaned_data[name] for name in ("name", "day", "time_zone", "slug")}
        event = self.found(**own, organiser_id=organiser_id, **by)
        if self.cleaned_data["names"]:
            self.add_to(event, by)
        return event

    def found(self, **options: Any) -> Event:
        assert self.source
        return copy_event(self.source, **options)


class CreateForm(CopyForm):
    format = forms.ChoiceField(label=_("Kind of event"), choices=Event.Format.choices)
    preset = forms.ChoiceField(
        label=pgettext_lazy("preset", "Rules"),
        choices=lambda: [(name, gettext(preset.title)) for name, preset in PRESETS.items()],
        help_text=_("Every rule can be changed afterwards."),
    )
    fair_lottery = forms.TypedChoiceField(
        label=_("Who sits out"),
        choices=[
            (False, _("Plain lottery: among all free players")),
            (True, _("Fair draw: among those who have sat out least")),
        ],
        coerce="True".__eq__,
        widget=forms.RadioSelect,
    )

    def found(self, **options: Any) -> Event:
        return create_event(
            event_format=self.cleaned_data["format"],
            preset=self.cleaned_data["preset"],
            fair_lottery=self.cleaned_data["fair_lottery"],
            language=get_language() or "en",
            **options,
        )
