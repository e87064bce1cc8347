"""What the board's one-tap forms have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from taikai.access import View, staff_view
from taikai.refusals import refusals_flashed
from tournament.actions.proposals import propose_if_due
from tournament.models import Event
from tournament.refusal import Refusal, gettext_noop

MAX_DIGITS = 9


def button(act: Callable[..., object]) -> View:
    """Run an action, and go back to the page that the button was on."""

    @staff_view
    @require_POST
    @wraps(act)
    def pressed(request: HttpRequest, event: Event, **arguments: Any) -> HttpResponse:
        with refusals_flashed(request):
            act(request, event, **arguments)
        return to_board(event, request.POST.get("back", ""))

    return pressed


def to_board(event: Event, back: str = "") -> HttpResponse:
    """Mends the proposal first, so that the next page is already right."""
    propose_if_due(event, now=timezone.now())
    if back.startswith(f"/e/{event.slug}/"):
        return HttpResponseRedirect(back)
    return redirect("seating:board", event.slug)


def numbers(request: HttpRequest, name: str) -> list[int]:
    """Ids that the page itself wrote, so anything else is no person's slip."""
    values = request.POST.getlist(name)
    if not all(value.isdecimal() and len(value) <= MAX_DIGITS for value in values):
        raise BadRequest(f"{name} takes whole numbers")
    return [int(value) for value in values]


def number(request: HttpRequest, name: str) -> int:
    if len(values := numbers(request, name)) != 1:
        raise BadRequest(f"{name} takes one number")
    return values[0]


def picked_two(request: HttpRequest) -> tuple[int, int]:
    if len(players := numbers(request, "player")) != 2:
        raise Refusal("pick_two", gettext_noop("Pick two names to swap."))
    return players[0], players[1]
