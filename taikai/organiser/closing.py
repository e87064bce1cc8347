"""Closing the books, paying the prizes, and reopening."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from scoring.actions.closing import close_event, mark_prize_paid, reopen_event, unsettled_games
from scoring.models import Submission
from scoring.queries.prizes import prize_table
from scoring.queries.records import with_seats
from taikai.access import organiser_view
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from tournament.models import Event
from tournament.models.change import MAX_REASON_LENGTH


class ReopenForm(forms.Form):
    reason = forms.CharField(
        label=_("Why is it being reopened?"),
        max_length=MAX_REASON_LENGTH,
        help_text=_("This goes into the log, with your name."),
    )


@organiser_view
def books(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method == "POST":
        with refusals_flashed(request):
            close_event(event, **by(request))
        return redirect("organiser:close", event.slug)
    context = {
        "event": event,
        "unsettled": with_seats(unsettled_games(event)),
        "has_held": event.submissions.filter(status__in=Submission.HELD).exists(),
        "prizes": prize_table(event),
    }
    return render(request, "organiser/manage/close.html", context)


@organiser_view
def reopen(request: HttpRequest, event: Event) -> HttpResponse:
    form = ReopenForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            reopen_event(event, reason=form.cleaned_data["reason"], **by(request))
            return redirect("organiser:desk", event.slug)
    return render(request, "organiser/manage/reopen.html", {"event": event, "form": form})


@organiser_view
@require_POST
def mark_paid(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    with refusals_flashed(request):
        mark_prize_paid(event, player_id, paid="paid" in request.POST, **by(request))
    return redirect("organiser:close", event.slug)
