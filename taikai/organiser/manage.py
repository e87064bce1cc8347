"""The Manage hub and its pages of settings."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from taikai.access import organiser_view
from taikai.organiser.common import back, is_local_only, page_url
from taikai.organiser.forms import settings
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from tournament.actions.players import erase_emails
from tournament.actions.visibility import announce, freeze_standings, reveal_standings
from tournament.models import Attendance, Event


def settings_page(
    request: HttpRequest,
    event: Event,
    form_class: type[settings.SettingsForm],
    template: str,
    **context: Any,
) -> HttpResponse:
    form = form_class(posted(request), event)
    if form.is_valid():
        with refusals_on(form):
            form.save(by(request))
            messages.success(request, _("Saved."))
            return redirect(request.get_full_path())
    context |= {"event": event, "form": form, "is_local": is_local_only(request)}
    return render(request, f"organiser/manage/{template}.html", context)


@organiser_view
def hub(request: HttpRequest, event: Event) -> HttpResponse:
    return render(request, "organiser/manage/hub.html", {"event": event})


@organiser_view
def general(request: HttpRequest, event: Event) -> HttpResponse:
    return settings_page(request, event, settings.GeneralForm, "form", title=_("Name and date"))


@organiser_view
def ranking(request: HttpRequest, event: Event) -> HttpResponse:
    return settings_page(request, event, settings.RankingForm, "form", title=_("Ranking"))


@organiser_view
def prizes(request: HttpRequest, event: Event) -> HttpResponse:
    return settings_page(request, event, settings.PrizesForm, "prizes")


@organiser_view
def visibility(request: HttpRequest, event: Event) -> HttpResponse:
    url = page_url(request, event, "public:standings")
    return settings_page(request, event, settings.VisibilityForm, "visibility", url=url)


@organiser_view
def sign_up(request: HttpRequest, event: Event) -> HttpResponse:
    return settings_page(
        request,
        event,
        settings.SignUpSettingsForm,
        "sign_up",
        url=page_url(request, event, "organiser:sign_up"),
        entered=event.players.entered().count(),
        waiting=event.players.filter(attendance=Attendance.WAITLISTED).count(),
        addresses=event.players.exclude(email="").count(),
    )


@organiser_view
@require_POST
def erase(request: HttpRequest, event: Event) -> HttpResponse:
    count = erase_emails(event, **by(request))
    done = ngettext("%(count)s e-mail address erased.", "%(count)s e-mail addresses erased.", count)
    messages.success(request, done % {"count": count})
    return redirect("organiser:sign_up_settings", event.slug)


@organiser_view
@require_POST
def announcement(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_flashed(request):
        text = "" if "clear" in request.POST else request.POST.get("text", "")
        announce(event, text, **by(request))
    return back(request, event, "organiser:visibility")


@organiser_view
@require_POST
def freeze(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_flashed(request):
        freeze_standings(event, **by(request))
    return back(request, event, "organiser:visibility")


@organiser_view
@require_POST
def reveal(request: HttpRequest, event: Event) -> HttpResponse:
    reveal_standings(event, **by(request))
    messages.success(request, _("The standings are public again."))
    return back(request, event, "organiser:visibility")
