"""One player, for staff: name and team, the personal link, and removal."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from taikai.access import staff_view
from taikai.organiser.common import is_organiser, link_url
from taikai.organiser.forms.players import PlayerForm
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from tournament.actions.links import link_for_player, revoke_link
from tournament.actions.players import change_player
from tournament.actions.sign_up import remove_player
from tournament.models import Event


@staff_view
def detail(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = get_object_or_404(event.players, pk=player_id)
    form = PlayerForm(posted(request), player, with_email=is_organiser(request))
    if form.is_valid():
        with refusals_on(form):
            change_player(player, **form.cleaned_data, **by(request))
            messages.success(request, _("Saved."))
            return redirect("organiser:players", event.slug)
        player.refresh_from_db()
    context = {
        "event": event,
        "player": player,
        "form": form,
        "url": link_url(request, link_for_player(player, **by(request))),
        "has_played": player.seats.exists(),
    }
    return render(request, "organiser/player.html", context)


@staff_view
@require_POST
def replace_link(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = get_object_or_404(event.players, pk=player_id)
    revoke_link(link_for_player(player, **by(request)), **by(request))
    messages.success(request, _("The old link no longer works. Give the player this new one."))
    return redirect("organiser:player", event.slug, player_id)


@staff_view
@require_POST
def remove(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = get_object_or_404(event.players, pk=player_id)
    with refusals_flashed(request):
        remove_player(player, **by(request))
        messages.success(request, _("%(name)s has been removed.") % {"name": player.name})
    return redirect("organiser:players", event.slug)
