"""Pages made for paper."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.queries.teams import team_standings
from taikai.access import organiser_view
from taikai.organiser.common import is_local_only, link_url, page_url
from taikai.organiser.people import linked_tables
from taikai.posting import by
from taikai.public.standings import columns_shown, official_lines
from tournament.actions.links import links_for_players
from tournament.audience import Audience
from tournament.models import Event, Hanchan, Player, Round
from tournament.queries.floor import Floor, Four

CARDS_A_BATCH = 96  # whole sheets; drawing a QR code takes a moment
ROWS_ON_A_SCORE_SHEET = 16


class Seating(NamedTuple):
    title: str
    tables: list[Four]
    byes: list[Player]
    round: int | None = None


@organiser_view
def seating(request: HttpRequest, event: Event) -> HttpResponse:
    seatings = _seatings(Floor(event, timezone.now()))
    chosen = [each for each in seatings if str(each.round) == request.GET.get("round")]
    return _sheet(request, event, "seating", seatings=seatings, shown=chosen or seatings)


@organiser_view
def table_cards(request: HttpRequest, event: Event) -> HttpResponse:
    tables = [(table, url) for table, _link, url in linked_tables(request, event) if table.is_open]
    standings_url = page_url(request, event, "public:standings")
    return _sheet(request, event, "table_cards", tables=tables, standings_url=standings_url)


@organiser_view
def player_cards(request: HttpRequest, event: Event) -> HttpResponse:
    players = event.players.entered().select_related("team")
    page = Paginator(players, CARDS_A_BATCH).get_page(request.GET.get("page"))
    links = links_for_players(event, page, **by(request))
    seats = _seats_by_player(Floor(event, timezone.now()))
    cards = [(player, link_url(request, links[player.pk]), seats[player.pk]) for player in page]
    return _sheet(request, event, "player_cards", cards=cards, page=page)


@organiser_view
def score_sheets(request: HttpRequest, event: Event) -> HttpResponse:
    return _sheet(request, event, "score_sheets", rows=range(ROWS_ON_A_SCORE_SHEET), winds=range(4))


@organiser_view
def final_standings(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.staff(event)
    lines = official_lines(audience)
    shown, teams = columns_shown(event, lines), team_standings(audience)
    return _sheet(request, event, "standings", lines=lines, shown=shown, teams=teams)


def _sheet(request: HttpRequest, event: Event, name: str, **context: Any) -> HttpResponse:
    context |= {"event": event, "is_local": is_local_only(request)}
    return render(request, f"organiser/print/{name}.html", context)


def _seatings(floor: Floor) -> list[Seating]:
    if floor.event.is_rolling:
        in_play = [_four(floor, game) for game in floor.games]
        found = [
            Seating(_("In play"), in_play, []),
            Seating(_("Next seating"), floor.proposed, floor.byes),
        ]
    else:
        played = defaultdict(list)
        for game in floor.event.games.select_related("table").prefetch_related("seats"):
            played[game.round_id].append(_four(floor, game))
        found = [_round(floor, each, played[each.pk]) for each in floor.rounds]
    return [each for each in found if each.tables]


def _round(floor: Floor, fixed: Round, played: list[Four]) -> Seating:
    """Once a round has started, who really sat where outranks the plan."""
    title = _("Round %(number)s") % {"number": fixed.number}
    return Seating(title, played or floor.planned(fixed), floor.named(fixed.byes), fixed.number)


def _four(floor: Floor, game: Hanchan) -> Four:
    players = floor.named(seat.player_id for seat in game.seats.all())
    return Four(game.table.number if game.table else None, players)


def _seats_by_player(floor: Floor) -> dict[int, list[tuple[int, int | None, int | None]]]:
    """Round, table and wind; a bye has neither."""
    seats: dict[int, list[tuple[int, int | None, int | None]]] = defaultdict(list)
    for each in _seatings(floor):
        if each.round is None:
            continue
        for four in each.tables:
            for wind, player in enumerate(four.players):
                seats[player.pk].append((each.round, four.number, wind))
        for player in each.byes:
            seats[player.pk].append((each.round, None, None))
    return seats
