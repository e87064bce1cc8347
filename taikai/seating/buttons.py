"""What the board's one-tap forms have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from taikai.access import View, actor_of, staff_view
from taikai.refusals import refusals_flashed
from tournament.actions.proposals import propose_if_due
from tournament.models import Event

MAX_DIGITS = 9


def button(act: Callable[..., object]) -> View:
    """Run an action, mend the proposal so that the next page is already right, and go back."""

    @staff_view
    @require_POST
    @wraps(act)
    def pressed(request: HttpRequest, event: Event, **arguments: Any) -> HttpResponse:
        with refusals_flashed(request):
            act(request, event, **arguments)
        propose_if_due(event, now=timezone.now())
        desk = reverse("organiser:desk", args=[event.slug])
        board = reverse("seating:board", args=[event.slug])
        return redirect(desk if request.POST.get("back") == desk else board)

    return pressed


def by(request: HttpRequest) -> dict[str, Any]:
    return {"actor": actor_of(request), "now": timezone.now()}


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
