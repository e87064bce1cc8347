"""The board's buttons in a rolling event."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from taikai.posting import by
from taikai.seating.buttons import button, number, numbers, picked_two
from tournament.actions import overrides
from tournament.actions.proposals import confirm_proposal, stale_proposal
from tournament.models import Event, Proposal
from tournament.refusal import Refusal, gettext_noop


@button
def confirm(request: HttpRequest, event: Event) -> None:
    confirm_proposal(_seen(request, event), **by(request))


@button
def swap(request: HttpRequest, event: Event) -> None:
    overrides.swap_players(_seen(request, event), *picked_two(request), **by(request))


@button
def redraw(request: HttpRequest, event: Event) -> None:
    overrides.redraw(_seen(request, event), **by(request))


@button
def no_show(request: HttpRequest, event: Event) -> None:
    overrides.replace_no_show(_seen(request, event), _picked_one(request), **by(request))


@button
def volunteer(request: HttpRequest, event: Event) -> None:
    player = _picked_one(request)
    proposal = overrides.set_volunteer(event, player, **by(request))
    if proposal and any(player in table for table in proposal.tables):
        messages.info(request, _("Noted, but no further player has to sit out just now."))


@button
def withdraw(request: HttpRequest, event: Event) -> None:
    overrides.set_volunteer(event, number(request, "volunteer"), False, **by(request))


@button
def keep(request: HttpRequest, event: Event) -> None:
    players = numbers(request, "player")
    overrides.keep_together(event, players, "free" not in request.POST, **by(request))


@button
def seat_now(request: HttpRequest, event: Event) -> None:
    overrides.seat_now(event, **by(request))


@button
def hold(request: HttpRequest, event: Event) -> None:
    overrides.wait_for_next_table(_seen(request, event), **by(request))


def _picked_one(request: HttpRequest) -> int:
    if len(players := numbers(request, "player")) != 1:
        raise Refusal("pick_one", gettext_noop("Pick one name."))
    return players[0]


def _seen(request: HttpRequest, event: Event) -> Proposal:
    if proposal := event.proposals.filter(pk=number(request, "proposal")).first():
        return proposal
    raise stale_proposal()
