"""The audit log."""

from collections import defaultdict

from django import forms
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from taikai.access import staff_view
from taikai.staff.log_reading import Reader
from tournament.models import ChangeKind, Event, Seat

PER_PAGE = 50
# Nine in ten changes are these, and they would bury the corrections and rulings.
ROUTINE = (
    ChangeKind.MARKED,
    ChangeKind.HAND_RECORDED,
    ChangeKind.PROPOSED,
    ChangeKind.WAIT_CHANGED,
)
RULING = Q(after__entry__outcome__in=("transfer", "checkpoint"))


class FilterForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Kind of change"),
        choices=[
            ("", _("Everything")),
            ("notable", _("All but routine play")),
            *ChangeKind.choices,
        ],
        required=False,
    )
    game = forms.IntegerField(label=_("Game number"), min_value=1, max_value=10**6, required=False)


@require_safe
@staff_view
def show(request: HttpRequest, event: Event) -> HttpResponse:
    form = FilterForm(request.GET)
    form.is_valid()
    changes = event.changes.select_related("game").order_by("-version")
    if (kind := form.cleaned_data.get("kind")) == "notable":
        changes = changes.filter(~Q(kind__in=ROUTINE) | RULING)
    elif kind:
        changes = changes.filter(kind=kind)
    if number := form.cleaned_data.get("game"):
        changes = changes.filter(game__number=number)
    page = Paginator(changes, PER_PAGE).get_page(request.GET.get("page"))

    players = dict(event.players.values_list("pk", "name"))
    seated: dict[int | None, list[str]] = defaultdict(list)
    seats = Seat.objects.filter(game__in={change.game_id for change in page})
    for game_id, player_id in seats.values_list("game", "player"):
        seated[game_id].append(players[player_id])
    # Entries name seats, so each is read with the players who sat there at the time.
    reseatings = event.changes.filter(
        kind=ChangeKind.SEATS_CORRECTED, game__in=list(seated), before__has_key="players"
    )
    reseated = list(reseatings.values_list("game", "version", "before__players"))

    def names_at(game_id: int | None, version: int) -> list[str]:
        later = (was for pk, at, was in reseated if pk == game_id and at > version)
        return next(later, seated.get(game_id, []))

    rows = [
        (change, Reader(players, names_at(change.game_id, change.version)).facts(change))
        for change in page
    ]
    context = {"event": event, "form": form, "page": page, "rows": rows}
    return render(request, "staff/log.html", context)
