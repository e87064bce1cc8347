from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from taikai.models import User
from tournament.models import Attendance, Event, Hanchan

EVENTS_PER_PAGE = 24


@require_safe
def front_page(request: HttpRequest) -> HttpResponse:
    events = (
        Event.objects.filter(visibility=Event.Visibility.LISTED, deleted_at=None)
        .annotate(
            field=Count("players", filter=~Q(players__attendance=Attendance.WAITLISTED)),
            in_play=Exists(Hanchan.objects.filter(event=OuterRef("pk"), released_at=None)),
        )
        .order_by("-in_play", "-date", "-pk")
    )
    context = {
        "page": Paginator(events, EVENTS_PER_PAGE).get_page(request.GET.get("page")),
        "is_first_start": not User.objects.exists(),
    }
    return render(request, "public/front.html", context)
