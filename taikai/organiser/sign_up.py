"""The public sign-up form, and a player's own entry."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_POST

from taikai.access import LINKS_IN_SESSION
from taikai.organiser.common import link_url
from taikai.organiser.forms.players import SignUpForm
from taikai.organiser.visitors import own_link, personal_view, visitor_view
from taikai.posting import posted
from taikai.refusals import refusals_flashed, refusals_on
from taikai.throttle import SIGN_UP, throttle
from tournament.actions.links import link_for_player
from tournament.actions.sign_up import places_left, remove_player, sign_up
from tournament.editing import Actor
from tournament.models import AccessLink, Attendance, Event, Player


@visitor_view
def sign_up_page(request: HttpRequest, event: Event) -> HttpResponse:
    form = SignUpForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            throttle(request, SIGN_UP)
            link = _enter(event, form)
            held = request.session.get(LINKS_IN_SESSION, [])
            request.session[LINKS_IN_SESSION] = [*held, link.nonce]
            return redirect("organiser:entry", event.slug)
    context = {
        "event": event,
        "form": form,
        "places_left": places_left(event),
        "own_link": own_link(request, event),
    }
    return render(request, "organiser/sign_up.html", context)


@personal_view
def entry(request: HttpRequest, event: Event, link: AccessLink, player: Player) -> HttpResponse:
    waiting = event.players.filter(attendance=Attendance.WAITLISTED)
    context = {
        "event": event,
        "player": player,
        "url": link_url(request, link),
        "position": waiting.filter(pk__lte=player.pk).count(),
        "may_withdraw": not event.closed_at and not player.seats.exists(),
    }
    return render(request, "organiser/entry.html", context)


@personal_view
@require_POST
def withdraw(request: HttpRequest, event: Event, link: AccessLink, player: Player) -> HttpResponse:
    # On a shared phone, someone else's link may have been opened since the page was shown.
    if request.POST.get("player") == str(player.pk):
        with refusals_flashed(request):
            remove_player(player, actor=Actor(player.name), now=timezone.now())
            return render(request, "organiser/withdrawn.html", {"event": event, "player": player})
    return redirect("organiser:entry", event.slug)


@transaction.atomic
def _enter(event: Event, form: SignUpForm) -> AccessLink:
    """One transaction, so that the e-mail about the entry finds its link."""
    actor, now = Actor(form.cleaned_data["name"]), timezone.now()
    player = sign_up(
        event, **form.cleaned_data, language=get_language() or "en", actor=actor, now=now
    )
    return link_for_player(player, actor=actor, now=now)
