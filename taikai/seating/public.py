"""Who sits where, the schedule, the log of draws and how well people mix. No results."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from taikai.live.pages import public_page
from tournament.audience import Audience
from tournament.models import Draw, Event
from tournament.queries.floor import Floor
from tournament.queries.pool import teams_of
from tournament.queries.rounds import as_planned, played_rounds
from tournament.queries.whereabouts import pool_sentence
from tournament.scheduler.lottery import Candidate, ticket
from tournament.scheduler.numbering import draw_listed
from tournament.scheduler.quality import Quality

DRAWS_PER_PAGE = 20
PLAYERS_PER_PAGE = 64
LARGEST_GRID = 32
PAIRS_SHOWN = 20


@public_page
def now(request: HttpRequest, event: Event) -> HttpResponse:
    floor = Floor(event, timezone.now())
    following = floor.next_round
    context: dict[str, Any] = {
        "event": event,
        "floor": floor,
        "round": following,
        "has_status": event.is_rolling and floor.free and not floor.has_ended,
        "sitting_out": [] if event.is_rolling else floor.byes,
        "sentence": pool_sentence(floor, Audience.public(event)),
    }
    if following:
        context |= {"fours": floor.planned(following), "byes": floor.named(following.byes)}
    return render(request, "seating/now.html", context)


@public_page
def schedule(request: HttpRequest, event: Event) -> HttpResponse:
    """A round a page, opening at the one that matters now."""
    floor = Floor(event, timezone.now())
    context: dict[str, Any] = {"event": event, "rounds": floor.rounds}
    if floor.rounds:
        usual = floor.current_round or floor.next_round or floor.rounds[-1]
        by_number = {str(each.number): each for each in floor.rounds}
        shown = context["round"] = by_number.get(request.GET.get("round", ""), usual)
        if shown.started_at:
            context["fours"] = floor.played(shown)
            context["byes"] = floor.named(shown.byes_served.values_list("player", flat=True))
        else:
            context["fours"], context["byes"] = floor.planned(shown), floor.named(shown.byes)
    return render(request, "seating/schedule.html", context)


@public_page
def draws(request: HttpRequest, event: Event) -> HttpResponse:
    floor = Floor(event, timezone.now())
    page = Paginator(event.draws.order_by("-pk"), DRAWS_PER_PAGE).get_page(request.GET.get("page"))
    lines = [
        {
            "draw": draw,
            "players": floor.named(draw.players),
            "byes": floor.named(draw.byes),
            "tickets": _tickets(floor, draw),
        }
        for draw in page
    ]
    return render(request, "seating/draws.html", {"event": event, "page": page, "lines": lines})


@public_page
def quality(request: HttpRequest, event: Event) -> HttpResponse:
    floor = Floor(event, timezone.now())
    to_come = as_planned(floor.rounds)
    with_plan = bool(to_come) and request.GET.get("of") != "played"
    rounds = played_rounds(event) + (to_come if with_plan else [])
    found = Quality.of(rounds, teams=teams_of(event))
    rows = [(floor.players[r.player], r) for r in found.players if r.player in floor.players]
    context = {
        "event": event,
        "quality": found,
        "has_plan": bool(to_come),
        "with_plan": with_plan,
        "bye_counts": sorted(row.byes for _, row in rows),
        "page": Paginator(rows, PLAYERS_PER_PAGE).get_page(request.GET.get("page")),
        "pairs": [(floor.named(pair), n) for pair, n in found.repeated_pairs[:PAIRS_SHOWN]],
    }
    if len(rows) <= LARGEST_GRID:
        met = found.history.met
        context["grid"] = [(one, [met(one.pk, other.pk) for other, _ in rows]) for one, _ in rows]
    return render(request, "seating/quality.html", context)


def _tickets(floor: Floor, draw: Draw) -> list[dict[str, Any]]:
    """Every candidate, in the order in which they would come out of the hats."""
    if draw.seed is None:
        return []
    candidates = [Candidate(**each) for each in draw.candidates]
    players = floor.named(candidate.player for candidate in candidates)
    return [
        {
            "number": number,
            "player": players[number - 1],
            "candidate": candidates[number - 1],
            "ticket": ticket(draw.seed, number)[:8],
            "drawn": players[number - 1].pk in draw.byes,
        }
        for number in draw_listed(candidates, len(candidates), fair=draw.fair, seed=draw.seed)
    ]
