"""The page that makes a new event of an event file."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from taikai.access import actor_of
from taikai.exchange.eventfile.loading import import_event
from taikai.exchange.forms import EventFileForm
from taikai.refusals import refusals_on


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def import_event_page(request: HttpRequest) -> HttpResponse:
    if not getattr(request.user, "can_create_events", False):
        raise PermissionDenied
    is_post = request.method == "POST"
    form = EventFileForm(request.POST, request.FILES) if is_post else EventFileForm()
    if form.is_valid():
        with refusals_on(form):
            data = form.cleaned_data["file"].read(settings.MAX_EVENT_BYTES + 1)
            event = import_event(
                data, organiser_id=request.user.pk, actor=actor_of(request), now=timezone.now()
            )
            done = _("The event is imported. Staff, table cards and personal links start afresh.")
            messages.success(request, done)
            return redirect("organiser:desk", event.slug)
    return render(request, "exchange/import_event.html", {"form": form})
