"""The organiser's timetable editor."""

from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from taikai.access import organiser_view
from taikai.posting import by, posted
from taikai.refusals import refusals_on
from taikai.rulebook import reshaping
from taikai.rulebook.describing import differences, window_rows
from taikai.rulebook.saving import (
    basis_of,
    fingerprint,
    is_only_checking,
    refuse_if_overtaken,
    saved,
)
from taikai.rulebook.settings_form import SettingsForm
from taikai.rulebook.touched import game_rows, games_touched_by
from taikai.rulebook.window_forms import OpeningForm, WindowForm, opening_now
from tournament.actions.events import set_timetable
from tournament.actions.settings import change_settings
from tournament.editing import editing
from tournament.models import Event
from tournament.regulation import games_out_of_step
from tournament.scheduler.windows import Window, checked_timetable

GAMES_SHOWN = 30
NEW_LENGTH = timedelta(hours=4)

Preview = dict[str, Any]


@organiser_view
def overview(request: HttpRequest, event: Event) -> HttpResponse:
    form, preview = None, None
    if windows := event.windows:
        data = opening_now(request.POST) if "now" in request.POST else posted(request)
        form = OpeningForm(data, {"opens_at": windows[0].starts_at})
        if form.is_valid():
            with refusals_on(form):
                preview = _save_or_preview(request, event, form.timetable(windows), moves_date=True)
                if preview is None:
                    return saved(request, event, "rulebook:timetable")
    context = {
        "title": _("Timetable"),
        "windows": window_rows(event.windows, event.ruleset),
        "out_of_step": len(games_out_of_step(event)),
    }
    return _page(request, event, "timetable", form, preview, context)


@organiser_view
def edit_window(request: HttpRequest, event: Event, number: int | None = None) -> HttpResponse:
    index = None if number is None else _index(event, number)
    windows, rules, preview = event.windows, event.ruleset, None
    window = _next_window(event) if index is None else windows[index]
    form = WindowForm(posted(request), vars(window))
    settings = SettingsForm(posted(request), rules.overridden(window.overrides), rules)
    if all([form.is_valid(), settings.is_valid()]) and not is_only_checking(request):
        with refusals_on(form):
            edited = form.timetable(windows, index, differences(settings.rules, rules))
            preview = _save_or_preview(request, event, edited)
            if preview is None:
                return saved(request, event, "rulebook:timetable")
    context = {
        "title": _("Add a window") if index is None else _("Edit a window"),
        "number": number,
        "settings": settings,
        "has_neighbours": len(windows) > (index is not None),
        "base_name": _("This event"),
    }
    return _page(request, event, "window", form, preview, context)


@organiser_view
def remove_window(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    rest = reshaping.without(event.windows, _index(event, number))
    form = forms.Form(posted(request))
    if form.is_valid():
        with refusals_on(form):
            if _save_or_preview(request, event, rest) is None:
                return saved(request, event, "rulebook:timetable")
        rest = reshaping.without(event.windows, _index(event, number))
    context = {
        "title": _("Remove a window"),
        "window": window_rows(event.windows, event.ruleset)[number - 1],
    }
    return _page(request, event, "remove_window", form, _preview(event, rest), context)


def _save_or_preview(
    request: HttpRequest, event: Event, windows: list[Window], *, moves_date: bool = False
) -> Preview | None:
    """Save, unless that would touch started games that the organiser has not been shown."""
    with editing(event, **by(request)):
        refuse_if_overtaken(request, event)
        windows = checked_timetable(windows, event.zone)
        preview = _preview(event, windows)
        if preview["touched"] and request.POST.get("seen") != preview["seen"]:
            return preview
        if moves_date:
            old, new = (timezone.localdate(each[0].starts_at) for each in (event.windows, windows))
            if new != old:
                change_settings(event, {"date": event.date + (new - old)}, **by(request))
        set_timetable(event, windows, **by(request))
    return None


def _preview(event: Event, windows: list[Window]) -> Preview:
    touched = games_touched_by(event, windows)
    return {
        "windows": window_rows(windows, event.ruleset),
        "touched": len(touched),
        "games": game_rows(touched[:GAMES_SHOWN]),
        "unlisted": len(touched[GAMES_SHOWN:]),
        "seen": fingerprint([w.to_json() for w in windows], [game.pk for game, _due in touched]),
    }


def _page(
    request: HttpRequest,
    event: Event,
    name: str,
    form: forms.Form | None,
    preview: Preview | None,
    context: dict[str, Any],
) -> HttpResponse:
    basis = request.POST.get("basis") if is_only_checking(request) else basis_of(event)
    shared = {"event": event, "form": form, "preview": preview, "basis": basis}
    return render(request, f"rulebook/{name}.html", context | shared)


def _index(event: Event, number: int) -> int:
    if not 1 <= number <= len(event.timetable):
        raise Http404
    return number - 1


def _next_window(event: Event) -> Window:
    """It follows the last one, or is the first and starts at this hour on the event's day."""
    this_hour = timezone.localtime().time().replace(minute=0, second=0, microsecond=0)
    on_the_day = datetime.combine(event.date, this_hour, event.zone)
    start = event.windows[-1].ends_at if event.timetable else on_the_day
    return Window(start, start + NEW_LENGTH)
