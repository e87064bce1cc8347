from collections.abc import Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.engine.ranking import Standing
from scoring.queries.projection import projected_standings
from scoring.queries.records import games_in_doubt
from scoring.queries.standings import movement, places_gained, podium, ranking_rules, standings
from scoring.queries.tables import tables_in_play
from taikai.live.pages import public_page
from taikai.public.drawing import drawn
from taikai.public.sorting import Column, sorted_table
from taikai.templatetags.look import ordinal
from tournament.audience import Audience
from tournament.models import Event
from tournament.models.player import name_key

TABLES_SHOWN = 6
DOUBTS_SHOWN = 6


class Line(NamedTuple):
    standing: Standing
    moved: int
    pending: int = 0  # what a game with no result yet adds
    below_cut: bool = False  # the first that missed a cut, or the first without a place


@public_page
def standings_page(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.public(event)
    projected = "now" in request.GET and not audience.is_frozen and not event.closed_at
    lines = _projected_lines(audience) if projected else official_lines(audience)
    shown = columns_shown(event, lines)
    tables = tables_in_play(audience, TABLES_SHOWN + 1)
    doubts = games_in_doubt(audience, DOUBTS_SHOWN)
    table = sorted_table(request, lines, list(_columns(event, shown)))
    draw = partial(drawn, audience, "standings_row", shown=shown, in_order=table["in_first_order"])
    context = {
        "rows": [draw((line.standing.player_id, projected), line=line) for line in table["page"]],
        "event": event,
        "frozen": audience.is_frozen,
        "projected": projected,
        "may_project": projected or (not audience.is_frozen and bool(tables or doubts)),
        "shown": shown,
        "has_moves": any(line.moved for line in lines),
        "rules": ranking_rules(event),
        "tie_breaks": [Event.TieBreak(name).label for name in event.tie_breaks],
        "unawarded": sum(event.prizes) - sum(line.standing.prize for line in lines),
        "podium": podium(audience),
        "tables": tables[:TABLES_SHOWN],
        "more_tables": len(tables) > TABLES_SHOWN,
        "doubts": doubts,
        **table,
    }
    return render(request, "public/standings.html", context)


def official_lines(audience: Audience) -> list[Line]:
    return _lines(standings(audience), movement(audience), {})


def _projected_lines(audience: Audience) -> list[Line]:
    official, projected = standings(audience), projected_standings(audience)
    totals = {row.player_id: row.points for row in official}
    return _lines(projected, places_gained(official, projected), totals)


def _lines(rows: Sequence[Standing], moved: dict[int, int], totals: dict[int, int]) -> list[Line]:
    return [
        Line(
            row,
            moved.get(row.player_id, 0),
            row.points - totals.get(row.player_id, row.points),
            (above.stage, bool(above.place)) != (row.stage, bool(row.place)),
        )
        for above, row in zip([*rows[:1], *rows], rows, strict=False)
    ]


def columns_shown(event: Event, lines: Sequence[Line]) -> dict[str, Any]:
    return {
        "measure": event.ranking != Event.Ranking.TOTAL,
        "chips": event.ruleset.chips or any(line.standing.chips for line in lines),
        "prize": any(event.prizes),
        "tenths": any(line.standing.points % 10 or line.standing.measure % 10 for line in lines),
    }


def _columns(event: Event, shown: dict[str, Any]) -> Iterator[Column]:
    def column(key: str, label: str, css: str = "num wide-only", ascending: bool = False) -> Column:
        return Column(key, label, attrgetter(f"standing.{key}"), ascending, css)

    def count_of(place: int) -> Column:
        key, label = f"place{place}", ordinal(place)
        return Column(key, label, lambda x: x.standing.places[place - 1], css="num wide-only")

    yield column("place", pgettext("in the standings", "Place"), "", ascending=True)
    yield Column("name", _("Player"), lambda x: name_key(x.standing.name), True, "")
    if shown["measure"]:
        is_average = event.ranking == Event.Ranking.AVERAGE
        yield column("measure", _("Average") if is_average else _("Best run"), "num")
    yield column("points", _("Points"), "num wide-only" if shown["measure"] else "num")
    yield column("games", pgettext("number played", "Games"))
    yield from map(count_of, (1, 2, 3, 4))
    yield column("average_place", _("Avg. place"), ascending=True)
    if shown["chips"]:
        yield column("chips", _("Chips"))
    if shown["prize"]:
        yield column("prize", _("Prize"))
