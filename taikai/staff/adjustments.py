"""Penalties and bonuses on players' totals."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.actions.adjustments import adjust_points, withdraw_adjustment
from scoring.preview import preview
from taikai.access import staff_view
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from taikai.staff.confirming import fingerprint
from taikai.staff.forms import AdjustmentForm
from tournament.editing import editing
from tournament.models import Event

PER_PAGE = 50


@staff_view
def show(request: HttpRequest, event: Event) -> HttpResponse:
    form = AdjustmentForm(posted(request), event)
    context: dict[str, Any] = {"event": event, "form": form}

    def act() -> None:
        typed = form.cleaned_data
        tenths = typed["sign"] * abs(typed["tenths"])
        adjust_points(event, typed["player"], tenths, reason=typed["reason"], **by(request))

    if form.is_valid():
        with refusals_on(form), editing(event, **by(request)):
            # With the count in it, a second press of Save finds its preview out of date.
            seen = fingerprint(form, event.adjustments.count())
            if request.POST.get("seen") == seen:
                act()
                messages.success(request, _("Saved."))
                return redirect("staff:adjustments", event.slug)
            context |= {"seen": seen, "again": "seen" in request.POST}
            context["moves"] = preview(event, act).moves
    given = event.adjustments.select_related("player").order_by("-id")
    context["page"] = Paginator(given, PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "staff/adjustments.html", context)


@require_POST
@staff_view
def withdraw(request: HttpRequest, event: Event, adjustment_id: int) -> HttpResponse:
    with refusals_flashed(request):
        withdraw_adjustment(get_object_or_404(event.adjustments, pk=adjustment_id), **by(request))
        messages.success(request, _("Saved."))
    return redirect("staff:adjustments", event.slug)
