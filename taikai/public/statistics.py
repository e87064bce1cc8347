from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.engine.ranking import Standing
from scoring.queries.counted import appearances
from scoring.queries.honours import honours, yakuman_gallery
from scoring.queries.ledger import race
from scoring.queries.standings import standings
from scoring.queries.statistics import event_statistics, player_statistics, rivalries
from taikai.live.pages import public_page
from taikai.public.charts import race_chart
from taikai.public.sorting import Column, sorted_table
from tournament.audience import Audience
from tournament.models import Event
from tournament.models.player import name_key

LEADERS_SHOWN = 16
YAKUMAN_PER_PAGE = 24


@public_page
def overview(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.public(event)
    rows = [row for row in standings(audience) if row.games]
    followed = _named(request, "player", rows)
    runners = rows[:LEADERS_SHOWN]
    if followed and followed not in runners:
        runners[-1] = followed
    ledgers = race(audience, [row.player_id for row in runners])
    context = {
        "chart": race_chart(event, runners, ledgers, followed),
        "followed": followed,
        "only_leaders": len(rows) > LEADERS_SHOWN,
        "honours": honours(audience),
    }
    return _page(request, audience, "overview", context)


@public_page
def rates(request: HttpRequest, event: Event) -> HttpResponse:
    def of_tally(key: str, label: str, ascending: bool = False) -> Column:
        return Column(key, label, attrgetter(f"tally.{key}"), ascending)

    audience = Audience.public(event)
    columns = [
        Column(
            "place", pgettext("in the standings", "Place"), lambda x: x.standing.place, True, ""
        ),
        Column("name", _("Player"), lambda x: name_key(x.standing.name), True, "name"),
        Column("average_place", _("Avg. place"), lambda x: x.standing.average_place, True),
        of_tally("win_rate", _("Win rate")),
        of_tally("deal_in_rate", _("Deal-in rate"), ascending=True),
        of_tally("riichi_rate", _("Riichi rate")),
        of_tally("bust_rate", _("Bust rate"), ascending=True),
        of_tally("average_win", _("Average win")),
        of_tally("average_loss", _("Average loss"), ascending=True),
        of_tally("hands", pgettext("number played", "Hands")),
    ]
    rows = [row for row in player_statistics(audience) if row.standing.games]
    return _page(request, audience, "rates", sorted_table(request, rows, columns))


@public_page
def yaku(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.public(event)
    gallery = Paginator(yakuman_gallery(audience), YAKUMAN_PER_PAGE)
    return _page(request, audience, "yaku", {"page": gallery.get_page(request.GET.get("page"))})


@public_page
def head_to_head(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.public(event)
    played = appearances(audience)
    rows = [row for row in standings(audience) if row.player_id in played]
    leaders = rows[:LEADERS_SHOWN]
    records = {row: rivalries(played[row.player_id]) for row in leaders}
    context: dict[str, Any] = {
        "players": rows,
        "leaders": leaders,
        "grid": [
            (row, [(other, records[row].get(other.player_id)) for other in leaders])
            for row in leaders
        ],
    }
    if len(rows) > 1:
        first = _named(request, "a", rows) or rows[0]
        others = [row for row in rows if row != first]
        second = _named(request, "b", others) or others[0]
        rivalry = rivalries(played[first.player_id]).get(second.player_id)
        context |= {"first": first, "second": second, "rivalry": rivalry}
    return _page(request, audience, "head_to_head", context)


def _named(request: HttpRequest, parameter: str, rows: list[Standing]) -> Standing | None:
    wanted = request.GET.get(parameter)
    return next((row for row in rows if str(row.player_id) == wanted), None)


def _page(
    request: HttpRequest, audience: Audience, name: str, context: Mapping[str, Any]
) -> HttpResponse:
    shared = {
        "event": audience.event,
        "frozen": audience.is_frozen,
        "totals": event_statistics(audience),
    }
    return render(request, f"public/statistics/{name}.html", {**shared, **context})
