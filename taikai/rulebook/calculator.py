"""The public calculator. Its whole state is in its address."""

from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.engine import Step
from taikai.addresses import public_url
from taikai.refusals import explain
from taikai.rulebook.answering import USUAL_RULES, Source, answer, find_source
from taikai.rulebook.describing import window_rows
from taikai.rulebook.hand_form import HandForm
from taikai.templatetags.look import wind
from taikai.throttle import TooFast
from tournament.models import Event
from tournament.refusal import Refusal
from tournament.rules import PRESETS

EVENTS_OFFERED = 10


class SourceForm(forms.Form):
    preset = forms.CharField(required=False)
    event = forms.SlugField(required=False)
    window = forms.IntegerField(required=False)


@require_safe
@cache_control(private=True, no_cache=True)
def calculator(request: HttpRequest) -> HttpResponse:
    asked = SourceForm(request.GET)
    asked.is_valid()
    preset, window = asked.cleaned_data.get("preset"), asked.cleaned_data.get("window")
    slug = asked.cleaned_data.get("event", "?")  # which no event has
    refusal, result = None, {}
    try:
        source = find_source(request, rules=preset, event=slug, window=window)
    except Refusal as unknown:
        source, refusal = find_source(request, event=slug), unknown
    form = HandForm(request.GET, source)
    try:
        if not refusal and form.is_valid() and (question := form.question()):
            result = _result(answer(request, source, question))
    except Refusal as impossible:
        refusal = impossible
    context = {
        "form": form,
        "fault": refusal and explain(refusal),
        "names": [wind(seat) for seat in range(4)],
        "preset": preset or USUAL_RULES,
        "window": window,
        "address": public_url(request, request.get_full_path()),
    }
    response = render(request, "rulebook/calculator.html", context | result | _choices(source))
    if isinstance(refusal, TooFast):
        response.status_code = HTTPStatus.TOO_MANY_REQUESTS
        response["Retry-After"] = refusal.seconds
    return response


def _result(step: Step) -> dict[str, Any]:
    # The winner's own riichi stick, going to the table and back, is only noise.
    noise = () if step.before.sticks else ("riichi", "sticks")
    payments = [payment for payment in step.payments if payment.cause not in noise]
    return {"step": step, "payments": payments, "gain": step.deltas[step.wins[0].winner]}


def _choices(source: Source) -> dict[str, Any]:
    if event := source.event:
        with timezone.override(event.zone):
            return {"event": event, "windows": window_rows(event.windows, event.ruleset)}
    listed = Event.objects.filter(visibility=Event.Visibility.LISTED, deleted_at=None)
    return {"presets": PRESETS, "events": listed.order_by("-date", "-pk")[:EVENTS_OFFERED]}
