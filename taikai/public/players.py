"""A player's page: the one that anyone can open, and the one behind their personal link."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.queries.careers import careers
from scoring.queries.chase import chase
from scoring.queries.ledger import ledger_of
from scoring.queries.memo import remembered
from scoring.queries.needs import needs_in
from scoring.queries.records import with_seats
from scoring.queries.standings import movement
from scoring.queries.statistics import rivalries, statistics_of, yaku_seen
from scoring.queries.tables import table_view
from taikai.live.pages import public_page
from taikai.live.stamps import stamp_of
from taikai.organiser.visitors import own_link, visitor_view
from taikai.public.charts import places_chart
from taikai.refusals import refusals_flashed
from taikai.throttle import Limit
from tournament.actions.attendance import set_attendance
from tournament.audience import Audience
from tournament.editing import Actor
from tournament.models import Attendance, Event, Player
from tournament.queries.whereabouts import Whereabouts, whereabouts
from tournament.refusal import Conflict

RIVALS_SHOWN = 20
RESTS = Limit("rest", tries=20, seconds=60)
OWN_CHOICES = (Attendance.PRESENT, Attendance.RESTING)


@public_page
def player_list(request: HttpRequest, event: Event) -> HttpResponse:
    return _names(request, event)


@public_page
def player_page(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = event.players.entered().select_related("team").filter(pk=player_id).first()
    if player is None:
        return _names(request, event, _("That player is not in this event."), status=404)
    return render(request, "public/player.html", _about(event, player))


@visitor_view
@require_safe
def my_page(request: HttpRequest, event: Event) -> HttpResponse:
    link = own_link(request, event)
    if not link or not (player := link.player):
        return redirect("public:players", event.slug)
    may_rest = player.attendance in OWN_CHOICES and not event.closed_at
    return render(request, "public/me.html", _about(event, player) | {"may_rest": may_rest})


@visitor_view
@require_POST
def rest_or_return(request: HttpRequest, event: Event) -> HttpResponse:
    link = own_link(request, event)
    if not link or not (player := link.player):
        raise Http404
    wanted = request.POST.get("attendance", "")
    with refusals_flashed(request):
        RESTS.spend(str(player.pk))
        # A phone that is passed round may have opened another link since the page was drawn.
        is_theirs = player.attendance in OWN_CHOICES and wanted in OWN_CHOICES
        if not is_theirs or request.POST.get("player") != str(player.pk):
            raise Conflict("ask_staff", _("That cannot be changed from here. Please ask staff."))
        set_attendance(player, wanted, actor=Actor(player.name), now=timezone.now())
    return redirect("public:me", event.slug)


def _names(request: HttpRequest, event: Event, notice: str = "", status: int = 200) -> HttpResponse:
    players = event.players.entered().order_by("name_key").values("pk", "name")
    context = {"event": event, "players": players, "notice": notice}
    return render(request, "public/players.html", context, status=status)


def _about(event: Event, player: Player) -> dict[str, Any]:
    audience = Audience.public(event)
    context = {"event": event, "player": player, "frozen": audience.is_frozen}
    position = chase(audience, player.pk)
    if position is None:  # still on the waiting list
        return context
    ledger = ledger_of(audience, player.pk)
    played = [line.appearance for line in ledger if line.appearance]
    rivals = sorted(rivalries(played).items(), key=lambda pair: -pair[1].games)[:RIVALS_SHOWN]
    where = None if event.closed_at else _everyone(audience).get(player.pk)
    return context | {
        "chase": position,
        "standing": position.standing,
        "moved": movement(audience).get(player.pk),
        "where": where,
        "ledger": ledger[::-1],
        "chart": places_chart([each.seat.place for each in played]),
        "statistics": statistics_of(position.standing, played, event.windows),
        "paper_games": sum(each.game.on_paper for each in played),
        "yaku": yaku_seen(played),
        "rivals": [(careers(audience)[pk], rivalry) for pk, rivalry in rivals],
        **_own_table(audience, where),
    }


def _everyone(audience: Audience) -> dict[int, Whereabouts]:
    """Each change redraws every player's page that is open, and they all ask this."""
    name, stamp = ("whereabouts", get_language()), stamp_of(audience.event)
    return remembered(audience, name, stamp, lambda: whereabouts(audience, timezone.now()))


def _own_table(audience: Audience, where: Whereabouts | None) -> dict[str, Any]:
    if not where or not where.game or where.wind is None:
        return {}
    game = with_seats(audience.event.games.filter(pk=where.game.pk)).get()
    table = table_view(audience, game)
    table.seats[where.wind] = replace(table.seats[where.wind], highlight=True)
    needs = needs_in(audience, game)
    return {"table": table, "seat_needs": needs[where.wind] if needs else None}
