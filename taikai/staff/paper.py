"""Typed numbers: rulings, and games kept on paper."""

import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.actions.corrections import correct_hand, insert_hand
from scoring.actions.entry import record_hand
from scoring.actions.paper import record_paper_game
from scoring.actions.start_time import correct_start
from scoring.engine import Step
from scoring.preview import preview, staff_record
from scoring.queries.records import GameRecord
from scoring.sheet import lines_of, state_of, terms_of
from taikai.access import staff_view
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed, refusals_on
from taikai.staff.access import sheet_view
from taikai.staff.confirming import change_game, fingerprint, seats_of
from taikai.staff.describing import names_of
from taikai.staff.fields import is_same_second
from taikai.staff.hands import number_of, to_sheet
from taikai.staff.score_forms import PaperForm, WholeGameForm, ruling_form
from tournament.models import Event, Hanchan
from tournament.refusal import Conflict, gettext_noop

RULINGS = {
    "transfer": (
        gettext_lazy("Transfer points"),
        gettext_lazy("Move points from one seat to another. The hand in play goes on."),
    ),
    "checkpoint": (
        gettext_lazy("Set the scores"),
        gettext_lazy("After missed hands: say how the table stands now, and go on from there."),
    ),
    "finish": (
        gettext_lazy("Finish now"),
        gettext_lazy("Leave the scores empty to end on the present ones, or type the final ones."),
    ),
}


@sheet_view
def ruling(request: HttpRequest, game: Hanchan, outcome: str) -> HttpResponse:
    """A new ruling, or with `?hand=` the one that has that key."""
    key = request.GET.get("hand", "")
    with refusals_flashed(request):
        old = lines_of(game)[number_of(game, key) - 1].data if key else {}
        rules, state = terms_of(game).rules, state_of(game)
        form = ruling_form(outcome, posted(request), names_of(game), rules, state, old)

        def act() -> None:
            if key:
                correct_hand(game, number_of(game, key), form.entry(), **by(request))
            else:
                _append(request, game, form.entry())

        title, lead = RULINGS[outcome]
        then = "staff:sheet" if key else "staff:game"
        return change_game(request, game, form, act, title=title, lead=lead, then=then)
    return to_sheet(game)


@sheet_view
def scores(request: HttpRequest, game: Hanchan) -> HttpResponse:
    """The final scores of a game that was seated here and kept on paper."""
    initial = {"started_at": game.started_at}
    form = PaperForm(posted(request), names_of(game), terms_of(game).rules, initial)

    def act() -> None:
        if not is_same_second(started_at := form.cleaned_data["started_at"], game.started_at):
            correct_start(game, started_at, **by(request))
        _append(request, game, form.entry())

    lead = _("Type the final scores, with left-over sticks handed out.")
    title = _("Enter scores from paper")
    return change_game(request, game, form, act, title=title, lead=lead, on_paper=True)


@staff_view
def whole_game(request: HttpRequest, event: Event) -> HttpResponse:
    form = WholeGameForm(posted(request), event, event.ruleset)
    context: dict[str, Any] = {
        "title": _("Add a paper game"),
        "lead": _("For a game that was never seated here. It takes no table."),
    }

    def act() -> GameRecord:
        typed = form.cleaned_data
        players = [typed[f"player{seat}"] for seat in range(4)]
        details = {name: typed[name] for name in ("chips", "started_at", "key")}
        game = record_paper_game(event, players, typed["scores"], **details, **by(request))
        game.event = event
        return staff_record(game)

    if form.is_valid():
        with refusals_on(form):
            seen = fingerprint(form, 0)
            if request.POST.get("seen") == seen:
                game = act().game
                messages.success(request, _("Saved."))
                return to_sheet(game)
            shown = preview(event, act)
            seats = [(None, seat) for seat in seats_of(shown.outcome)]
            context |= {"seen": seen, "after": shown.outcome, "seats": seats, "moves": shown.moves}
    return render(request, "staff/change.html", context | {"event": event, "form": form})


def _append(request: HttpRequest, game: Hanchan, entry: dict[str, Any]) -> None:
    if game.status == Hanchan.Status.RUNNING and not state_of(game).finished:
        record_hand(game, entry, key=secrets.token_hex(12), after=game.last_key, **by(request))
        return
    # In a game that has ended, a ruling goes in front of what ended it.
    steps = staff_record(game).replay.steps
    last = max((n for n, step in enumerate(steps, 1) if isinstance(step, Step)), default=1)
    if entry["outcome"] == "finish":
        raise Conflict("game_over", gettext_noop("That game has already ended."))
    insert_hand(game, last, entry, **by(request))
