"""The staff's seating board, and its buttons for players and tables."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from scoring.queries.time_up import played_out
from taikai.access import staff_view
from taikai.posting import by
from taikai.seating.buttons import button, number, numbers
from taikai.seating.panel import panel_context
from tournament.actions import attendance, tables
from tournament.actions.waiting import flag_last_hand
from tournament.audience import Audience
from tournament.models import Event
from tournament.models.player import name_key
from tournament.queries.floor import Floor
from tournament.queries.whereabouts import whereabouts_on

PLAYERS_PER_PAGE = 32


@staff_view
def board(request: HttpRequest, event: Event) -> HttpResponse:
    floor = Floor(event, timezone.now())
    context = panel_context(floor) | _people(request, floor)
    context |= {
        "picking": True,
        "shows_hall": bool(request.GET.keys() & {"hall", "q", "page"}),
        "playing": list(zip(floor.games, floor.playing, strict=True)),
        "played_out": played_out(event, floor.games),
        "is_untouched": not any(game.entry_count for game in floor.games),
        "tables": event.tables.all(),
        "volunteers": floor.named(floor.hall.volunteers),
    }
    return render(request, "seating/board.html", context)


def _people(request: HttpRequest, floor: Floor) -> dict[str, Any]:
    sought = name_key(request.GET.get("q", ""))
    where = whereabouts_on(floor, Audience.staff(floor.event))
    rows = [(each, where[pk]) for pk, each in floor.players.items() if sought in each.name_key]
    return {
        "page": Paginator(rows, PLAYERS_PER_PAGE).get_page(request.GET.get("page")),
        "may_search": len(floor.players) > PLAYERS_PER_PAGE,
    }


@button
def set_attendance(request: HttpRequest, event: Event) -> None:
    for value in attendance.SETTABLE:
        if players := numbers(request, value):
            attendance.set_attendances(event, players, value, **by(request))


@button
def check_in(request: HttpRequest, event: Event) -> None:
    attendance.check_in(event, **by(request))


@button
def add_table(request: HttpRequest, event: Event) -> None:
    tables.add_table(event, **by(request))


@button
def set_table(request: HttpRequest, event: Event) -> None:
    opens = "open" in request.POST
    table = get_object_or_404(event.tables, number=number(request, "open" if opens else "close"))
    tables.set_table_open(table, opens, **by(request))


@button
def last_hand(request: HttpRequest, event: Event, game_number: int) -> None:
    game = get_object_or_404(event.games, number=game_number)
    flag_last_hand(game, "flag" in request.POST, **by(request))
