"""What the rules form and the timetable editor share when they save."""

import hashlib
import json

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.models import Event
from tournament.refusal import Conflict, gettext_noop
from tournament.regulation import games_out_of_step


def fingerprint(*shown: object) -> str:
    """Of what a page showed, to be posted back and compared."""
    return hashlib.sha256(json.dumps(shown, sort_keys=True, default=str).encode()).hexdigest()[:32]


def basis_of(event: Event) -> str:
    return fingerprint(event.rules, event.timetable)


def refuse_if_overtaken(request: HttpRequest, event: Event) -> None:
    """The form is shown again on the new basis, so a second press saves."""
    if request.POST.get("basis") != basis_of(event):
        message = gettext_noop(
            "The rules or the timetable were changed after you opened this page, so nothing "
            "was saved. Check your changes and save again."
        )
        raise Conflict("overtaken", message)


def is_only_checking(request: HttpRequest) -> bool:
    return "check" in request.POST


def saved(request: HttpRequest, event: Event, then: str) -> HttpResponse:
    """Go on to re-scoring if there are started games to decide about."""
    count = len(games_out_of_step(event))
    if not count:
        messages.success(request, _("Saved."))
        return redirect(then, event.slug)
    message = ngettext(
        "Saved. %(count)s game that has already started keeps its old rules.",
        "Saved. %(count)s games that have already started keep their old rules.",
        count,
    )
    messages.success(request, message % {"count": count})
    return redirect("rulebook:rescore", event.slug)
