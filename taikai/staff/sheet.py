"""A game's score sheet, and its buttons that need no form."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.actions.corrections import redo_hand
from scoring.actions.held import dismiss_held
from scoring.actions.start_time import drop_dice
from scoring.actions.status import answer_referee_call, confirm_game, set_dispute
from scoring.engine import settle
from scoring.models import Submission
from scoring.preview import staff_record
from scoring.sheet import line_after, terms_of
from taikai.posting import by
from taikai.refusals import refusals_flashed
from taikai.staff.access import sheet_view
from taikai.staff.confirming import seats_of
from taikai.staff.describing import describe_entry, rows_of, sitters
from taikai.staff.hands import to_sheet
from tournament.actions.waiting import flag_last_hand
from tournament.models import Hanchan


@require_safe
@sheet_view
def show(request: HttpRequest, game: Hanchan) -> HttpResponse:
    record = staff_record(game)
    names = sitters(record.seats)
    held = [
        {
            "submission": submission,
            "text": describe_entry(submission.data, names),
            "rival": (rival := line_after(record.lines, submission.after))
            and describe_entry(rival.data, names),
        }
        for submission in game.submissions.filter(status__in=Submission.HELD)
    ]
    finished = game.status == Hanchan.Status.FINISHED
    context = {
        "event": game.event,
        "game": record.game,
        "names": names,
        "seats": seats_of(record),
        "substituted": [seat for seat in record.seats if seat.substitute],
        "rows": rows_of(record),
        "held": held,
        "undone": game.undone and describe_entry(game.undone[-1]["data"], names),
        "stray_dice": not game.special_rules and any(x.data.get("dice") for x in record.lines),
        "settlement": finished and settle(record.replay.state, terms_of(game)),
    }
    return render(request, "staff/sheet.html", context)


@require_POST
@sheet_view
def press(request: HttpRequest, game: Hanchan) -> HttpResponse:
    """The pressed button is sent as `do`, with its argument after a space."""
    with refusals_flashed(request):
        match request.POST.get("do", "").split():
            case ["confirm", revision] if revision.isascii() and revision.isdigit():
                confirm_game(game, revision=int(revision[:18]), **by(request))
            case ["dismiss", key] if key.isprintable():
                dismiss_held(get_object_or_404(game.submissions, key=key), **by(request))
            case ["redo", key]:
                redo_hand(game, key, **by(request))
            case ["answer"]:
                answer_referee_call(game, **by(request))
            case ["settle"]:
                set_dispute(game, "", **by(request))
            case ["drop_dice"]:
                drop_dice(game, **by(request))
            case ["last_hand", flag]:
                flag_last_hand(game, flag == "on", **by(request))
                return redirect("staff:paper", game.event.slug, game.number)
            case _:
                raise Http404
        messages.success(request, _("Saved."))
    return to_sheet(game)
