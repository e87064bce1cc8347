"""Finding a table or a game."""

from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from scoring.models import Result, Submission
from scoring.queries.records import with_seats
from scoring.queries.tables import tables_in_play
from taikai.access import staff_view
from taikai.staff.screen import outbox_config
from tournament.audience import Audience
from tournament.models import Event, Hanchan, Seat
from tournament.models.player import name_key

GAMES_PER_PAGE = 30

NEEDS_STAFF = (
    Q(held__gt=0)
    | Q(referee_called_at__isnull=False)
    | (
        ~Q(status=Hanchan.Status.VOID)
        & (
            Q(provisional=True)
            | ~Q(dispute="")
            | ~Q(misfits=[])
            | Q(unconfirmed=True, status=Hanchan.Status.FINISHED)
            | Q(status=Hanchan.Status.RUNNING, released_at__isnull=False)
        )
    )
)


@require_safe
@ensure_csrf_cookie
@staff_view
def tables(request: HttpRequest, event: Event) -> HttpResponse:
    context = {
        "event": event,
        "tables": tables_in_play(Audience.staff(event)),
        "flagged": with_seats(_games(event).filter(NEEDS_STAFF))[:GAMES_PER_PAGE],
        "config": outbox_config(event),
    }
    return render(request, "staff/tables.html", context)


@require_safe
@staff_view
def games(request: HttpRequest, event: Event) -> HttpResponse:
    found, search = _games(event), request.GET.get("player", "").replace("\0", "")
    if only_flagged := "flagged" in request.GET:
        found = found.filter(NEEDS_STAFF)
    if search:
        seats = Seat.objects.filter(game__event=event, player__name_key__contains=name_key(search))
        found = found.filter(pk__in=seats.values("game"))
    page = Paginator(with_seats(found), GAMES_PER_PAGE).get_page(request.GET.get("page"))
    results = Result.objects.current().filter(game__in=[game.pk for game in page])
    points = {(result.game_id, result.wind): result.points for result in results}
    rows = [
        (game, [(seat.player.name, points.get((game.pk, seat.wind))) for seat in game.seats.all()])
        for game in page
    ]
    context = {"page": page, "rows": rows, "search": search, "only_flagged": only_flagged}
    return render(request, "staff/games.html", context | {"event": event})


def _games(event: Event) -> QuerySet[Hanchan]:
    # A join would group every hand of the event.
    held = Submission.objects.filter(game=OuterRef("pk"), status__in=Submission.HELD)
    count = held.order_by().values("game").annotate(count=Count("pk")).values("count")
    return event.games.annotate(held=Coalesce(Subquery(count), 0)).order_by("-number")
