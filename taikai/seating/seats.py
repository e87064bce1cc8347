"""Staff's pages for one table: building it by hand, a no-show, a substitute."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from scoring.actions.stand_ins import replace_in_game, replacements, set_substitute
from scoring.typed_numbers import parse_tenths
from taikai.access import staff_view
from taikai.posting import by, posted
from taikai.refusals import refusals_on
from taikai.seating.buttons import button, number, to_board
from taikai.seating.forms import ByHandForm, NoShowForm, SubstituteForm
from tournament.actions.overrides import seat_by_hand
from tournament.models import Attendance, Event
from tournament.queries.floor import Floor


@staff_view
def by_hand(request: HttpRequest, event: Event) -> HttpResponse:
    floor = Floor(event, timezone.now())
    away = (p for p in floor.players.values() if p.attendance != Attendance.PRESENT)
    players = [*floor.free.values(), *(player for player in away if player.pk not in floor.seated)]
    tables = event.tables.filter(is_open=True).exclude(games__in=floor.games)
    form = ByHandForm(posted(request), players, [table.number for table in tables])
    if form.is_valid():
        with refusals_on(form):
            table_number = form.cleaned_data["table"]
            seat_by_hand(event, form.players, table_number=table_number, **by(request))
            return to_board(event)
    return render(request, "seating/by_hand.html", {"event": event, "form": form})


@staff_view
def stand_in(request: HttpRequest, event: Event, game_number: int) -> HttpResponse:
    game = get_object_or_404(event.games, number=game_number)
    seats = list(game.seats.select_related("player"))
    seated = [seat.player for seat in seats]
    free = [] if game.entry_count or game.released_at else replacements(game)
    no_show = NoShowForm(posted(request, "no_show"), seated, free)
    substitute = SubstituteForm(posted(request, "substitute"), seated)
    if no_show.is_valid():
        with refusals_on(no_show):
            values = no_show.cleaned_data
            replace_in_game(game, values["player"], values["replacement"], **by(request))
            return to_board(event)
    if substitute.is_valid():
        with refusals_on(substitute):
            values = substitute.cleaned_data
            fixed = parse_tenths(values["points"]) if values["points"] else None
            set_substitute(
                game, values["player"], values["name"], fixed_points=fixed, **by(request)
            )
            return redirect(request.path)
    context = {
        "event": event,
        "game": game,
        "substituted": [seat for seat in seats if seat.substitute],
        "no_show": no_show if free or no_show.is_bound else None,
        "substitute": substitute,
    }
    return render(request, "seating/stand_in.html", context)


@button
def drop_substitute(request: HttpRequest, event: Event, game_number: int) -> None:
    game = get_object_or_404(event.games, number=game_number)
    set_substitute(game, number(request, "player"), "", **by(request))
