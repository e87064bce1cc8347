"""Changes to a whole game, each behind a preview."""

from collections.abc import Callable

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from scoring.actions.held import accept_held
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start
from scoring.actions.status import reopen_game, restore_game, set_dispute, void_game
from scoring.sheet import line_after, lines_of
from taikai.posting import by, posted
from taikai.refusals import refusals_on
from taikai.staff.access import sheet_view
from taikai.staff.confirming import change_game
from taikai.staff.describing import describe_entry, names_of
from taikai.staff.forms import (
    AcceptForm,
    DisputeForm,
    ReasonForm,
    RequiredReasonForm,
    SeatsForm,
    StartForm,
)
from taikai.staff.hands import to_sheet
from tournament.models import Hanchan


@sheet_view
def seats(request: HttpRequest, game: Hanchan) -> HttpResponse:
    seated = list(game.seats.values_list("player", flat=True))
    form = SeatsForm(posted(request), game.event, seated)

    def act() -> None:
        typed = dict(form.cleaned_data)
        players = [typed.pop(f"player{seat}") for seat in range(4)]
        correct_seats(game, players, **typed, **by(request))

    lead = _("Choose who really sat where when the game began.")
    return change_game(request, game, form, act, title=_("Correct the seats"), lead=lead)


@sheet_view
def start(request: HttpRequest, game: Hanchan) -> HttpResponse:
    form = StartForm(posted(request), initial={"started_at": game.started_at})
    act = _with_form(correct_start, request, game, form)
    return change_game(request, game, form, act, title=_("Correct the start time"))


@sheet_view
def reopen(request: HttpRequest, game: Hanchan) -> HttpResponse:
    form = ReasonForm(posted(request))
    lead = _(
        "This takes back what ended the game. The present result counts, as provisional, "
        "until the game ends again. Nobody loses their new seat."
    )
    act = _with_form(reopen_game, request, game, form)
    title = _("Reopen the game")
    return change_game(
        request, game, form, act, at_once=True, title=title, lead=lead, then="staff:game"
    )


@sheet_view
def void(request: HttpRequest, game: Hanchan) -> HttpResponse:
    form = RequiredReasonForm(posted(request))
    lead = _("The game stops counting and its table is freed. Its hands are kept.")
    act = _with_form(void_game, request, game, form)
    return change_game(request, game, form, act, title=_("Void the game"), lead=lead)


@sheet_view
def restore(request: HttpRequest, game: Hanchan) -> HttpResponse:
    form = ReasonForm(posted(request))
    act = _with_form(restore_game, request, game, form)
    return change_game(request, game, form, act, at_once=True, title=_("Restore the game"))


@sheet_view
def dispute(request: HttpRequest, game: Hanchan) -> HttpResponse:
    form = DisputeForm(posted(request), initial={"dispute": game.dispute})
    if form.is_valid():
        with refusals_on(form):
            set_dispute(game, form.cleaned_data["dispute"], **by(request))
            messages.success(request, _("Saved."))
            return to_sheet(game)
    context = {
        "title": _("Mark as disputed"),
        "lead": _("Play goes on. The event cannot be closed until the dispute is settled."),
        "no_preview": True,
    }
    context |= {"event": game.event, "game": game, "form": form}
    return render(request, "staff/change.html", context)


@sheet_view
def accept(request: HttpRequest, game: Hanchan, held_id: int) -> HttpResponse:
    held = get_object_or_404(game.submissions, pk=held_id)
    lines, names = lines_of(game), names_of(game)
    rival = line_after(lines, held.after)
    texts = [describe_entry(line.data, names) for line in lines]
    form = AcceptForm(posted(request), texts, lines.index(rival) + 1 if rival else None)

    def act() -> None:
        how, number = form.cleaned_data["place"].split()
        where = {"number": int(number) or None, "replace": how == "replace"}
        accept_held(held, **where, reason=form.cleaned_data["reason"], **by(request))

    lead = describe_entry(held.data, names)
    return change_game(request, game, form, act, title=_("Use a kept entry"), lead=lead)


def _with_form(
    action: Callable[..., object], request: HttpRequest, game: Hanchan, form: Form
) -> Callable[[], object]:
    """For a form whose fields are named as the action's arguments."""
    return lambda: action(game, **form.cleaned_data, **by(request))
