"""The organiser's form for an event's rules."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from taikai.access import organiser_view
from taikai.posting import by, posted
from taikai.refusals import explain, refusals_on
from taikai.rulebook.example import ExampleForm
from taikai.rulebook.saving import basis_of, is_only_checking, refuse_if_overtaken, saved
from taikai.rulebook.settings_form import SettingsForm
from taikai.templatetags.event import moment
from taikai.templatetags.look import wind
from tournament.actions.events import set_rules
from tournament.editing import editing
from tournament.models import Event
from tournament.refusal import Refusal
from tournament.regulation import games_out_of_step
from tournament.rules import PRESETS


@organiser_view
def edit_rules(request: HttpRequest, event: Event) -> HttpResponse:
    """`?preset=` fills the form from a preset, without saving it."""
    picked = request.GET.get("preset")
    preset = picked or event.preset
    if preset not in PRESETS:
        raise Http404
    base = PRESETS[preset].rules
    form = SettingsForm(posted(request), base if picked else event.ruleset, base)
    if form.is_valid():
        _check_windows(form, event)
    if form.is_valid() and not is_only_checking(request):
        with refusals_on(form), editing(event, **by(request)):
            refuse_if_overtaken(request, event)
            set_rules(event, form.rules, preset=preset, **by(request))
            return saved(request, event, "rulebook:edit")
    example = ExampleForm(posted(request), form.rules)
    context = {
        "event": event,
        "title": _("Rules"),
        "form": form,
        "basis": request.POST.get("basis") if is_only_checking(request) else basis_of(event),
        "presets": PRESETS,
        "preset": preset,
        "is_unsaved_preset": bool(picked),
        "base_name": _(PRESETS[preset].title),
        "example": example,
        "settlement": None if form.errors else example.settlement(),
        "names": [wind(seat) for seat in range(4)],
        "out_of_step": 0 if is_only_checking(request) else len(games_out_of_step(event)),
    }
    return render(request, "rulebook/edit.html", context)


def _check_windows(form: SettingsForm, event: Event) -> None:
    """The action refuses this too, but cannot say which window is in the way."""
    for window in event.windows:
        try:
            form.rules.overridden(window.overrides)
        except Refusal as refusal:
            message = _("This clashes with the settings of the window from %(start)s. %(reason)s")
            words = {"start": moment(window.starts_at), "reason": explain(refusal)}
            form.refuse(refusal, message % words)
