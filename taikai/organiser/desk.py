"""The one page for the night."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from scoring.actions.status import answer_referee_call, confirm_game, set_dispute
from scoring.queries.standings import standings
from scoring.queries.tables import tables_in_play
from taikai.access import staff_view
from taikai.organiser.attention import needs_attention
from taikai.organiser.common import is_local_only, page_url
from taikai.organiser.players import head_count
from taikai.posting import by
from taikai.refusals import refusals_flashed
from tournament.audience import Audience
from tournament.models import AccessLink, ChangeKind, Event, Hanchan

CORRECTIONS = (
    ChangeKind.HAND_UNDONE,
    ChangeKind.HAND_RESTORED,
    ChangeKind.GAME_CORRECTED,
    ChangeKind.SEATS_CORRECTED,
    ChangeKind.START_CORRECTED,
    ChangeKind.GAME_RESCORED,
    ChangeKind.GAME_REOPENED,
    ChangeKind.GAME_VOIDED,
    ChangeKind.GAME_UNVOIDED,
    ChangeKind.ADJUSTED,
)
RECENT = timedelta(hours=2)
CORRECTIONS_SHOWN = 5
LEADERS_SHOWN = 4
TABLES_DRAWN = 16  # more would bury the page, which is also drawn again at every hand


@staff_view
def desk(request: HttpRequest, event: Event) -> HttpResponse:
    now, audience = timezone.now(), Audience.staff(event)
    corrections = event.changes.filter(kind__in=CORRECTIONS, at__gte=now - RECENT)
    context = {
        "event": event,
        "attention": needs_attention(event, now),
        "leaders": [row for row in standings(audience)[:LEADERS_SHOWN] if row.place],
        "counts": head_count(event).items(),
        "finished": event.games.filter(status=Hanchan.Status.FINISHED).count(),
        "corrections": corrections.select_related("game").reverse()[:CORRECTIONS_SHOWN],
        "url": page_url(request, event, "public:standings"),
        "is_local": is_local_only(request),
    }
    playing = event.games.filter(released_at=None).order_by("table__number")
    if playing.count() > TABLES_DRAWN:
        context["table_rounds"] = playing.values_list("number", "table__number", "state__round")
    else:
        context["tables"] = tables_in_play(audience)
    if not event.closed_at and not event.games.exists():
        context["done"] = _preparations(event)
    return render(request, "organiser/desk/desk.html", context)


@staff_view
@require_POST
def answer_call(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    answer_referee_call(get_object_or_404(event.games, number=number), **by(request))
    return redirect("organiser:desk", event.slug)


@staff_view
@require_POST
def confirm(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """Only the scores that the desk showed are confirmed."""
    game, seen = get_object_or_404(event.games, number=number), request.POST.get("revision", "")
    with refusals_flashed(request):
        confirm_game(game, revision=int(seen[:18]) if seen.isdecimal() else 0, **by(request))
    return redirect("organiser:desk", event.slug)


@staff_view
@require_POST
def settle_dispute(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    with refusals_flashed(request):
        set_dispute(get_object_or_404(event.games, number=number), "", **by(request))
    return redirect("organiser:desk", event.slug)


def _preparations(event: Event) -> dict[str, bool]:
    """The ticks of a new event's checklist."""
    return {
        "players": event.players.entered().count() >= 4,
        "prizes": bool(event.prizes) and not event.has_outgrown_prizes(),
        "staff": event.memberships.count() > 1,
        "cards": event.links.filter(kind=AccessLink.Kind.TABLE).exists(),
        "schedule": event.rounds.exists(),
        "check_in": event.players.free().count() >= 4,
    }
