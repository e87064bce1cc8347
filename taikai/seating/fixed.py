"""The board's buttons in an event of fixed rounds."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from scoring.actions.entry import record_hand
from scoring.actions.rounds import seat_next_round, take_back_round
from scoring.typed_numbers import parse_whole
from taikai.posting import by
from taikai.seating.buttons import button, number, numbers, picked_two
from tournament.actions import clock, planning, rounds
from tournament.actions.proposals import stale_proposal
from tournament.models import Event, Round


@button
def start(request: HttpRequest, event: Event) -> None:
    names = zip(numbers(request, "absent"), request.POST.getlist("substitute"), strict=False)
    rounds.start_round(_seen(request, event), substitutes=dict(names), **by(request))


@button
def seat(request: HttpRequest, event: Event) -> None:
    seat_next_round(event, **by(request))


@button
def replan(request: HttpRequest, event: Event) -> None:
    present_only = "present_only" in request.POST
    is_ranked = _seen(request, event).follows_ranking
    planning.replan(event, present_only=present_only, **by(request))
    if is_ranked:
        seat_next_round(event, present_only=present_only, **by(request))


@button
def swap(request: HttpRequest, event: Event) -> None:
    rounds.swap_in_round(_seen(request, event), *picked_two(request), **by(request))


@button
def take_back(request: HttpRequest, event: Event) -> None:
    take_back_round(event, reason=_("The round was started by mistake."), **by(request))


@button
def set_clock(request: HttpRequest, event: Event) -> None:
    clock.set_round_clock(event, parse_whole(request.POST.get("minutes", "")), **by(request))


@button
def extra_time(request: HttpRequest, event: Event, game_number: int) -> None:
    game = get_object_or_404(event.games, number=game_number)
    clock.set_extra_time(game, parse_whole(request.POST.get("minutes", "")), **by(request))


@button
def time_up(request: HttpRequest, event: Event, game_number: int) -> None:
    record_hand(
        get_object_or_404(event.games, number=game_number),
        {"outcome": "finish", "reason": _("Time was up.")},
        key=f"time-up-{game_number}-{number(request, 'revision')}",
        after=request.POST.get("after", ""),
        **by(request),
    )


def _seen(request: HttpRequest, event: Event) -> Round:
    as_seen = event.rounds.filter(pk=number(request, "round"), planned_in=number(request, "plan"))
    if fixed_round := as_seen.filter(started_at=None).first():
        return fixed_round
    raise stale_proposal()
