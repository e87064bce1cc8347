"""Editing, inserting and removing a hand, named by its key, which survives renumbering."""

from typing import Annotated, Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from pydantic import Field, StrictBool, StrictStr

from scoring.actions.access import refuse_table_link
from scoring.actions.corrections import correct_hand, insert_hand, remove_hand
from scoring.engine import parse_entry
from scoring.sheet import lines_of, replay_lines
from taikai.access import actor_of
from taikai.posting import by, posted
from taikai.refusals import refusals_flashed
from taikai.staff.access import Answer, json_body, sheet_view, table_json_view
from taikai.staff.confirming import change_game, changes_of
from taikai.staff.describing import describe_entry, names_of
from taikai.staff.forms import ReasonForm
from taikai.staff.screen import entry_screen
from taikai.staff.sending import Key
from taikai.staff.snapshot import step_preview
from tournament.editing import Actor, editing_game
from tournament.models import Hanchan
from tournament.refusal import Conflict, gettext_noop
from tournament.rules.strict import StrictModel, whole


class Correction(StrictModel):
    hand: Key
    replace: StrictBool
    entry: Any
    reason: Annotated[StrictStr, Field(pattern=r"^[^\x00]*$")] = ""
    revision: Annotated[int, whole(0, 2**62)] | None = None  # from the preview, to save


def number_of(game: Hanchan, key: str) -> int:
    """The number of the entry with `key`; no key stands for the place after the last."""
    keys = [*(line.key for line in lines_of(game)), ""]
    if key not in keys:
        raise Conflict("no_such_hand", gettext_noop("That hand is no longer in this game."))
    return keys.index(key) + 1


def to_sheet(game: Hanchan) -> HttpResponse:
    return redirect("staff:sheet", game.event.slug, game.number)


@require_safe
@ensure_csrf_cookie
@sheet_view
def edit(request: HttpRequest, game: Hanchan) -> HttpResponse:
    return _correcting(request, game, replace=True)


@require_safe
@ensure_csrf_cookie
@sheet_view
def insert(request: HttpRequest, game: Hanchan) -> HttpResponse:
    return _correcting(request, game, replace=False)


def _correcting(request: HttpRequest, game: Hanchan, *, replace: bool) -> HttpResponse:
    key, lines = request.GET.get("hand", ""), lines_of(game)
    with refusals_flashed(request):
        number = number_of(game, key)
        entry = lines[number - 1].data if replace and key else None
        if entry and parse_entry(entry).is_ruling:
            form = reverse(f"staff:{entry['outcome']}", args=[game.event.slug, game.number])
            return redirect(f"{form}?{urlencode({'hand': key})}")
        correction = {
            "hand": key,
            "number": number,
            "replace": entry is not None,
            "entry": entry,
            "state": replay_lines(game, lines[: number - 1]).state.to_json(),
        }
        return entry_screen(request, game, actor_of(request), correction=correction)
    return to_sheet(game)


@require_POST
@table_json_view
def correct(request: HttpRequest, game: Hanchan, actor: Actor) -> Answer:
    refuse_table_link(actor)
    sent = Correction.parse(json_body(request))
    action = correct_hand if sent.replace else insert_hand
    with editing_game(game, **by(request), revision=sent.revision):
        number = number_of(game, sent.hand)

        def act() -> None:
            action(game, number, sent.entry, reason=sent.reason, **by(request))

        if sent.revision is not None:
            act()
            messages.success(request, _("Saved."))
            return {"status": "saved"}
        changes = changes_of(game, act)
    step = changes["after"].replay.steps[number - 1]
    shown = {"changes": render_to_string("staff/changes.html", changes), "revision": game.revision}
    if numbers := ", ".join(str(row.number) for row in changes["misfits"]):
        shown["warning"] = _("Hands that would not fit: %(numbers)s") % {"numbers": numbers}
    return step_preview(game, step) | shown


@sheet_view
def remove(request: HttpRequest, game: Hanchan) -> HttpResponse:
    key, form = request.GET.get("hand", ""), ReasonForm(posted(request))

    def act() -> None:
        remove_hand(game, number_of(game, key), **form.cleaned_data, **by(request))

    with refusals_flashed(request):
        number = number_of(game, key or "?")
        return change_game(
            request,
            game,
            form,
            act,
            at_once=True,
            title=_("Remove hand %(number)s") % {"number": number},
            lead=describe_entry(lines_of(game)[number - 1].data, names_of(game)),
        )
    return to_sheet(game)
