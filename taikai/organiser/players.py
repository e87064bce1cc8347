"""The list of players: adding names, checking in, and the waiting list."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from taikai.access import staff_view
from taikai.organiser.common import back
from taikai.organiser.forms.players import NamesForm
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from tournament.actions.attendance import check_in, set_attendance
from tournament.actions.sign_up import admit_player
from tournament.audience import Audience
from tournament.models import Attendance, Event
from tournament.models.player import name_key
from tournament.queries.whereabouts import whereabouts

PLAYERS_A_PAGE = 50


@staff_view
def player_list(request: HttpRequest, event: Event) -> HttpResponse:
    form = NamesForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            count = len(form.add_to(event, by(request)))
            added = ngettext("%(count)s player added.", "%(count)s players added.", count)
            messages.success(request, added % {"count": count})
            return redirect("organiser:players", event.slug)
    search, shown = request.GET.get("q", "").replace("\0", ""), request.GET.get("show", "")
    found = event.players.filter(name_key__contains=name_key(search)).select_related("team")
    if shown in Attendance.values:
        found = found.filter(attendance=shown)
    page = Paginator(found, PLAYERS_A_PAGE).get_page(request.GET.get("page"))
    places = whereabouts(Audience.staff(event), timezone.now())
    counts = head_count(event)
    total = sum(counts.values())
    context = {
        "event": event,
        "form": form,
        "page": page,
        "rows": [(player, places.get(player.pk)) for player in page],
        "search": search,
        "shown": shown,
        "counts": counts.items(),
        "total": total,
        "entered": total - counts.get(Attendance.WAITLISTED, 0),
        "expected": counts.get(Attendance.EXPECTED),
    }
    return render(request, "organiser/players.html", context)


@staff_view
@require_POST
def attendance(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    player = get_object_or_404(event.players, pk=player_id)
    with refusals_flashed(request):
        set_attendance(player, request.POST.get("attendance", ""), **by(request))
    return back(request, event, "organiser:players")


@staff_view
@require_POST
def check_in_all(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_flashed(request):
        check_in(event, **by(request))
    return back(request, event, "organiser:players")


@staff_view
@require_POST
def admit(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    with refusals_flashed(request):
        admit_player(get_object_or_404(event.players, pk=player_id), **by(request))
    return back(request, event, "organiser:players")


def head_count(event: Event) -> dict[Attendance, int]:
    """Only the kinds that someone is in, the waiting list last."""
    counts = dict(event.players.order_by().values_list("attendance").annotate(Count("pk")))
    kinds = sorted(Attendance, key=lambda kind: kind == Attendance.WAITLISTED)
    return {kind: counts[kind] for kind in kinds if kind in counts}
