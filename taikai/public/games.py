from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.engine import settle
from scoring.queries.needs import needs_in
from scoring.queries.records import GameRecord, game_records
from scoring.queries.tables import table_view
from scoring.sheet import state_of, terms_of
from taikai.live.pages import public_page
from taikai.public.charts import game_chart
from tournament.audience import Audience
from tournament.models import Event

GAMES_PER_PAGE = 24


@public_page
def game_list(request: HttpRequest, event: Event) -> HttpResponse:
    games = event.games.order_by("-number")
    in_play = "playing" in request.GET
    if in_play:
        games = games.filter(released_at=None).order_by("table__number")
    page = Paginator(games, GAMES_PER_PAGE).get_page(request.GET.get("page"))
    audience = Audience.public(event)
    records = game_records(audience, games[max(page.start_index() - 1, 0) : page.end_index()])
    context = {
        "event": event,
        "frozen": audience.is_frozen,
        "page": page,
        "in_play": in_play,
        "games": [_scoreboard(record) for record in records],
    }
    return render(request, "public/games.html", context)


@public_page
def game_page(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    audience = Audience.public(event)
    record = _record(audience, number)
    game, played = record.game, record.replay
    is_live = record.condition == "running"
    is_settled = record.condition in ("finished", "unconfirmed")
    context = {
        "event": event,
        "frozen": audience.is_frozen,
        "table": table_view(audience, game) if is_live else None,
        "needs": needs_in(audience, game) if is_live else [],
        "chart": game_chart(played, record.names),
        "settlement": settle(played.state, terms_of(game)) if is_settled else None,
        **_scoreboard(record),
    }
    return render(request, "public/game.html", context)


@public_page
def hand_page(request: HttpRequest, event: Event, number: int, hand: int) -> HttpResponse:
    record = _record(Audience.public(event), number)
    steps = record.replay.steps
    # Under a freeze, a hand that was played since and one that never was get the same answer.
    step = steps[hand - 1] if 1 <= hand <= len(steps) else None
    context = {
        "event": event,
        "frozen": record.frozen,
        "record": record,
        "step": step,
        "hand": hand,
        "has_next": hand < len(steps),
    }
    return render(request, "public/hand.html", context, status=200 if step else 404)


def _record(audience: Audience, number: int) -> GameRecord:
    for record in game_records(audience, audience.event.games.filter(number=number)):
        return record
    raise Http404


def _scoreboard(record: GameRecord) -> dict[str, Any]:
    """The four players by place once the game counts, and until then by seat."""
    state = state_of(record.game) if record.condition not in ("hidden", "void") else None
    rows: list[dict[str, Any]] = [
        {"seat": seat, "score": state and state.scores[seat.wind]} for seat in record.seats
    ]
    if record.results:
        for row, result in zip(rows, record.results, strict=True):
            row |= {"result": result, "score": result.score}
        rows.sort(key=lambda row: row["result"].place)
    return {"record": record, "rows": rows, "state": state}
