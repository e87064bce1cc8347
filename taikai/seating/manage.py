"""The organiser's pages: planning rounds, the cut, teams and the seating settings."""

import csv
from collections import defaultdict
from contextlib import suppress
from io import StringIO

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.actions import cut as cuts
from taikai.access import organiser_view
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from taikai.seating.buttons import to_board
from taikai.seating.forms import CutForm, PlanForm, SupplyForm, TeamsForm, settings_form
from tournament.actions.planning import plan_schedule, supply_schedule
from tournament.actions.settings import change_settings
from tournament.actions.teams import read_teams, set_teams
from tournament.models import Event
from tournament.queries.floor import Floor
from tournament.queries.rounds import field_of
from tournament.refusal import Refusal


@organiser_view
def plan(request: HttpRequest, event: Event) -> HttpResponse:
    if event.is_rolling:
        return to_board(event)
    floor = Floor(event, timezone.now())
    started = sum(1 for each in floor.rounds if each.started_at)
    firsts = range(started + 1, len(floor.rounds) + 2)
    made = PlanForm(posted(request, "plan"), firsts)
    supplied = SupplyForm(posted(request, "supply"), firsts)
    for form, action in ((made, plan_schedule), (supplied, supply_schedule)):
        if form.is_valid():
            with refusals_on(form):
                action(event, **form.cleaned_data, **by(request))
                return to_board(event)
    context = {
        "event": event,
        "rounds": floor.rounds,
        "field": floor.named(field_of(event)),
        "made": made,
        "supplied": supplied,
    }
    return render(request, "seating/plan.html", context)


@organiser_view
def cut(request: HttpRequest, event: Event) -> HttpResponse:
    if event.is_rolling:
        return to_board(event)
    form = CutForm(posted(request))
    with suppress(Refusal, ValueError):  # the form or the action says what is wrong with the size
        if tied := cuts.cut_line(event, int(form["size"].value() or 0))[1]:
            form.offer(tied)
    if form.is_valid():
        with refusals_on(form):
            cuts.make_cut(event, **form.cleaned_data, **by(request))
            return to_board(event)
    context = {
        "event": event,
        "form": form,
        "cut": event.cuts.current().last(),
        "contenders": cuts.contenders(event)[:64],
    }
    return render(request, "seating/cut.html", context)


@organiser_view
@require_POST
def undo_cut(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_flashed(request):
        cuts.undo_cut(event, **by(request))
    return redirect("seating:cut", event.slug)


@organiser_view
def teams(request: HttpRequest, event: Event) -> HttpResponse:
    form = TeamsForm(posted(request), initial={"text": _teams_as_text(event)})
    if form.is_valid():
        with refusals_on(form):
            set_teams(event, read_teams(event, form.cleaned_data["text"]), **by(request))
            messages.success(request, _("Saved."))
            return redirect(request.path)
    context = {"event": event, "form": form, "loose": event.players.entered().filter(team=None)}
    return render(request, "seating/teams.html", context)


@organiser_view
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = settings_form(event, posted(request))
    if form.is_valid():
        with refusals_on(form):
            change_settings(event, form.cleaned_data, **by(request))
            messages.success(request, _("Saved."))
            return to_board(event)
    return render(request, "seating/settings.html", {"event": event, "form": form})


def _teams_as_text(event: Event) -> str:
    members = defaultdict(list)
    players = event.players.entered().exclude(team=None).order_by("team", "pk")
    for team, name in players.values_list("team__name", "name"):
        members[team].append(name)
    text = StringIO()
    csv.writer(text).writerows([team, *names] for team, names in members.items())
    return text.getvalue()
