"""The wall screen. Every page of it is sent; wall.js turns them."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from scoring.queries.standings import podium
from scoring.queries.tables import SeatView, TableView, tables_in_play
from scoring.queries.teams import team_standings
from taikai.addresses import public_url
from taikai.live.pages import public_page
from taikai.public.drawing import drawn
from taikai.public.standings import columns_shown, official_lines
from tournament.audience import Audience
from tournament.models import Event
from tournament.queries.floor import Floor
from tournament.queries.whereabouts import pool_sentence

MOST_ROWS = 20
DRAWN_PER_PAGE = 4
MOST_DRAWN = 8  # more tables than this are listed instead
LISTED_PER_PAGE = 8


class Slot(NamedTuple):
    number: int | None
    seats: list[SeatView]
    table: TableView | None = None  # None until they start


@public_page
def wall_screen(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.public(event)
    context = {
        "event": event,
        "frozen": audience.is_frozen,
        "podium": podium(audience),
        "standings": _standings(audience),
        "address": public_url(request, reverse("public:standings", args=[event.slug])),
    }
    return render(request, "public/wall.html", context | _hall(audience))


def _standings(audience: Audience) -> list[SafeString]:
    lines = official_lines(audience)
    shown, pages = columns_shown(audience.event, lines), _even_pages(lines)
    players = [
        drawn(audience, "wall_standings", n, number=n, count=len(pages), lines=page, shown=shown)
        for n, page in enumerate(pages, 1)
    ]
    teams = [
        drawn(audience, "wall_teams", n, teams=page, shown=shown)
        for n, page in enumerate(_even_pages(team_standings(audience)))
    ]
    return players + teams


def _card(audience: Audience, slot: Slot, listed: bool) -> SafeString:
    game = slot.table.game if slot.table else None
    seen = game and (game.revision, game.in_last_hand)
    return drawn(audience, "wall_table", slot.number, seated=slot, listed=listed, seen=seen)


def _hall(audience: Audience) -> dict[str, Any]:
    floor = Floor(audience.event, timezone.now())
    slots = [
        Slot(table.game.table.number if table.game.table else None, table.seats, table)
        for table in tables_in_play(audience)
    ]
    following = None if slots else floor.next_round
    for four in floor.planned(following) if following else floor.proposed:
        slots.append(Slot(four.number, [SeatView(each.pk, each.name) for each in four.players]))
    listed = len(slots) > MOST_DRAWN
    cards = [_card(audience, slot, listed) for slot in slots]
    return {
        "listed": listed,
        "next_round": following,
        "table_pages": _pages(cards, LISTED_PER_PAGE if listed else DRAWN_PER_PAGE),
        "byes": floor.named(following.byes) if following else floor.byes,
        "waiting": floor.unplaced if audience.event.is_rolling and not floor.has_ended else [],
        "sentence": partial(pool_sentence, floor, audience),
    }


def _pages[Item](items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _even_pages[Item](rows: Sequence[Item]) -> list[Sequence[Item]]:
    """Equally full, so that the last few players do not hold the screen for a turn."""
    return _pages(rows, ceil(len(rows) / ceil(len(rows) / MOST_ROWS))) if rows else []
