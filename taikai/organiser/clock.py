"""Noticing that the server's clock differs from a phone's.

The desk is often open on the server itself, whose browser shares its clock, so every staff page
reports a difference that it sees.
"""

from http import HTTPStatus
from typing import NamedTuple

from django import forms
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from taikai.access import staff_view
from tournament.models import Event

TOLERATED_SECONDS = 60
REMEMBERED_SECONDS = 10 * 60


class Skew(NamedTuple):
    user: str
    seconds: int  # by which the server is ahead


class ReportForm(forms.Form):
    seconds = forms.IntegerField(min_value=-(10**10), max_value=10**10)


@staff_view
@require_POST
def report_clock(request: HttpRequest, event: Event) -> HttpResponse:
    form = ReportForm(request.POST)
    if not form.is_valid():
        return HttpResponse(status=HTTPStatus.BAD_REQUEST)
    skew = Skew(request.user.get_username(), form.cleaned_data["seconds"])
    if abs(skew.seconds) > TOLERATED_SECONDS:
        cache.set(_key(event), skew, REMEMBERED_SECONDS)
    else:
        cache.delete(_key(event))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def reported_skew(event: Event) -> Skew | None:
    skew: Skew | None = cache.get(_key(event))
    return skew


def _key(event: Event) -> str:
    return f"clock-skew:{event.epoch}"
