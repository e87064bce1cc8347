"""Showing what re-scoring would do, and doing it when asked."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from scoring.actions.rescoring import rescore_games
from scoring.engine import Misfit
from scoring.preview import preview
from scoring.queries.records import game_records
from taikai.access import organiser_view
from taikai.posting import by, posted
from taikai.refusals import refusals_on
from taikai.rulebook.saving import basis_of, fingerprint
from taikai.rulebook.touched import OutOfStep, game_rows
from tournament.audience import Audience
from tournament.editing import editing
from tournament.models import Event
from tournament.models.change import MAX_REASON_LENGTH
from tournament.refusal import Conflict, gettext_noop
from tournament.regulation import games_out_of_step

GAMES_ON_A_PAGE = 30


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=gettext_lazy("Reason, for the log"), max_length=MAX_REASON_LENGTH, required=False
    )


@organiser_view
def rescore(request: HttpRequest, event: Event) -> HttpResponse:
    form = ReasonForm(posted(request))
    if form.is_valid():
        with refusals_on(form), editing(event, **by(request)):
            if request.POST.get("seen") != _seen(event, games_out_of_step(event)):
                message = gettext_noop(
                    "Something changed since the last preview, so nothing was saved. "
                    "Check it again."
                )
                raise Conflict("stale_preview", message)
            count = len(rescore_games(event, reason=form.cleaned_data["reason"], **by(request)))
            done = ngettext(
                "%(count)s game was re-scored.", "%(count)s games were re-scored.", count
            )
            messages.success(request, done % {"count": count})
            return redirect("rulebook:rescore", event.slug)
    games = games_out_of_step(event)
    page = Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    count = sum(due is not None for _game, due in games)
    context = {
        "event": event,
        "title": _("Re-score games"),
        "form": form,
        "page": page,
        "games": game_rows(page),
        "count": count,
        "seen": _seen(event, games),
    }
    if count and not event.closed_at:
        shown = preview(event, lambda: _misfits_after_rescoring(request, event))
        context |= {"moves": shown.moves, "misfits": shown.outcome}
    return render(request, "rulebook/rescore.html", context)


def _seen(event: Event, games: list[OutOfStep]) -> str:
    """A new hand in a running game moves no standings, so it does not spoil the preview."""
    results = [(game.pk, game.released_at and game.revision) for game, _due in games]
    return fingerprint(basis_of(event), results)


def _misfits_after_rescoring(request: HttpRequest, event: Event) -> list[dict[str, Any]]:
    broken = [game.pk for game in rescore_games(event, **by(request)) if game.misfits]
    return [
        {
            "game": record.game,
            "names": record.names,
            "hands": [
                (number, step)
                for number, step in enumerate(record.replay.steps, start=1)
                if isinstance(step, Misfit)
            ],
        }
        for record in game_records(Audience.staff(event), event.games.filter(pk__in=broken))
    ]
