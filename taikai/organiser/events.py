"""One's own events: listing, creating, deleting and restoring them."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from taikai.access import organiser_view
from taikai.organiser.forms.creation import CopyForm, CreateForm
from taikai.posting import by, posted
from taikai.refusals import refusals_on
from tournament.actions.deletion import delete_event, restore_event
from tournament.actions.events import USUAL_PRESET
from tournament.models import Event, Role

EVENTS_A_PAGE = 30
FORMATS = {
    Event.Format.MARATHON: _(
        "24 hours from 22:00, with special rules, ×2 and ×4 towards the end, and prizes."
    ),
    Event.Format.CLUB: _("People come and go, and are seated as tables come free."),
    Event.Format.TOURNAMENT: _("Everyone plays each round at once, to a schedule or Swiss."),
}


class DeleteForm(forms.Form):
    name = forms.CharField(
        label=_("Type the event's name"), widget=forms.TextInput({"autocomplete": "off"})
    )


@never_cache
@login_required
def my_events(request: HttpRequest) -> HttpResponse:
    mine = Event.objects.filter(memberships__user=request.user.pk).annotate(
        role=F("memberships__role")
    )
    shown = mine.exclude(role=Role.STAFF, deleted_at__isnull=False).order_by(
        F("deleted_at").desc(nulls_first=True), "-date", "-pk"
    )
    page = Paginator(shown, EVENTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "organiser/events.html", {"page": page})


@never_cache
@login_required
def create(request: HttpRequest) -> HttpResponse:
    if not getattr(request.user, "can_create_events", False):
        raise PermissionDenied
    earlier = _organised(request).filter(deleted_at=None).order_by("-date")
    slug = request.GET.get("copy", "").replace("\0", "")
    source = get_object_or_404(earlier, slug=slug) if slug else None
    form = (CopyForm if source else CreateForm)(posted(request), source, _first_values(source))
    if form.is_valid():
        with refusals_on(form):
            event = form.create(request.user.pk, by(request))
            return redirect("organiser:desk", event.slug)
    formats = [
        {"kind": kind, "text": text, "preset": USUAL_PRESET[kind]} for kind, text in FORMATS.items()
    ]
    context = {"form": form, "source": source, "earlier": earlier, "formats": formats}
    return render(request, "organiser/create.html", context)


@organiser_view
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    form = DeleteForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            delete_event(event, name=form.cleaned_data["name"], **by(request))
            messages.success(request, _("Deleted. You can restore it from this list."))
            return redirect("organiser:events")
    return render(request, "organiser/manage/delete.html", {"event": event, "form": form})


@login_required
@require_POST
def restore(request: HttpRequest, slug: str) -> HttpResponse:
    event = get_object_or_404(_organised(request), slug=slug)
    restore_event(event, **by(request))
    return redirect("organiser:desk", slug)


def _organised(request: HttpRequest) -> QuerySet[Event]:
    return Event.objects.filter(memberships__user=request.user.pk, memberships__role=Role.ORGANISER)


def _first_values(source: Event | None) -> dict[str, Any]:
    """A script replaces the day and the zone with the browser's."""
    if source:
        return {
            "name": source.name,
            "day": timezone.localdate(timezone=source.zone),
            "time_zone": source.time_zone,
            "names": "\n".join(source.players.entered().values_list("name", flat=True)),
            "present": False,
        }
    return {
        "day": timezone.localdate(),
        "time_zone": "Asia/Tokyo" if get_language() == "ja" else "UTC",
        "format": Event.Format.MARATHON,
        "preset": USUAL_PRESET[Event.Format.MARATHON],
        "fair_lottery": False,
    }
