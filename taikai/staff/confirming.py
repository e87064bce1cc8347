"""Forms that show what they would do before they do it."""

import hashlib
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from scoring.engine import Misfit, settle
from scoring.preview import preview_game
from scoring.queries.records import GameRecord
from scoring.sheet import terms_of
from taikai.posting import by
from taikai.refusals import refusals_on
from taikai.staff.describing import rows_of
from tournament.editing import editing_game
from tournament.models import Hanchan


def fingerprint(form: Form, revision: int) -> str:
    """Saving needs the one that came with the preview, so what is saved is what was shown."""
    shown = {name: value for name, value in form.cleaned_data.items() if name != "reason"}
    return hashlib.sha256(repr((shown, revision)).encode()).hexdigest()


def change_game(
    request: HttpRequest,
    game: Hanchan,
    form: Form,
    act: Callable[[], object],
    *,
    at_once: bool = False,
    template: str = "staff/change.html",
    **context: Any,
) -> HttpResponse:
    """Run `act` if its preview was confirmed, else show the form and the preview.

    A change that needs nothing typed is previewed `at_once`, on the first visit.
    """
    if at_once and not form.is_bound:
        form.cleaned_data = {"reason": ""}
    if form.is_valid() or (at_once and not form.is_bound):
        with refusals_on(form), editing_game(game, **by(request)):
            seen = fingerprint(form, game.revision)
            if request.POST.get("seen") == seen:
                act()
                messages.success(request, _("Saved."))
                return redirect(context.get("then", "staff:sheet"), game.event.slug, game.number)
            context |= changes_of(game, act) | {"seen": seen, "again": "seen" in request.POST}
    return render(request, template, context | {"event": game.event, "game": game, "form": form})


def changes_of(game: Hanchan, act: Callable[[], object]) -> dict[str, Any]:
    """What staff/changes.html shows."""
    shown = preview_game(game, act)
    before, after = shown.outcome
    was = {seat["name"]: seat for seat in seats_of(before)}
    return {
        "before": before,
        "after": after,
        "seats": [(was.get(seat["name"]), seat) for seat in seats_of(after)],
        "misfits": [row for row in rows_of(after) if isinstance(row.step, Misfit)],
        "moves": shown.moves,
    }


def seats_of(record: GameRecord) -> list[dict[str, Any]]:
    state = record.replay.state
    shares = settle(state, terms_of(record.game)).seats
    points = {result.player_id: result.points for result in record.results}
    return [
        {
            "wind": seat.wind,
            "name": seat.player.name,
            "score": shares[seat.wind].score if state.finished else state.scores[seat.wind],
            "points": points.get(seat.player_id),
            "chips": state.chips[seat.wind],
        }
        for seat in record.seats
    ]
