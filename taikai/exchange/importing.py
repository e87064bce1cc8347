"""The import page: choose a sheet, check how it was read, then import it."""

import hashlib
from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from taikai.access import actor_of, organiser_view
from taikai.exchange.forms import MappingForm, SourceForm
from taikai.exchange.preview import preview_of
from taikai.exchange.sheets.guess import best_page, guess_layout
from taikai.exchange.sheets.layout import Kind, Layout
from taikai.exchange.sheets.limits import check_file_size
from taikai.exchange.sheets.results import Reading, import_sheet
from taikai.exchange.sheets.roster import import_players
from taikai.exchange.sheets.rows import Row, read_rows
from taikai.refusals import refusals_flashed, refusals_on
from tournament.editing import refuse_if_closed
from tournament.models import Event


@organiser_view
@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest, event: Event) -> HttpResponse:
    source = SourceForm(request.POST, request.FILES) if request.method == "POST" else SourceForm()
    if source.is_valid():
        with refusals_on(source):
            refuse_if_closed(event)
            text = _text_of(request, event, source)
            return _second_step(request, event, text, read_rows(text))
    return render(request, "exchange/import.html", {"event": event, "form": source})


def _text_of(request: HttpRequest, event: Event, source: SourceForm) -> str:
    if (file := source.cleaned_data["file"]) is None:
        return str(source.cleaned_data["text"])
    check_file_size(file.size)
    page, count = best_page(event, file.read(), encoding=source.cleaned_data["encoding"])
    if count > 1:
        note = _("This is the worksheet “%(title)s”. To import another, paste its cells.")
        messages.info(request, note % {"title": page.title})
    return page.text


def _second_step(request: HttpRequest, event: Event, text: str, rows: list[Row]) -> HttpResponse:
    form = _mapping(request, event, text, rows)
    roles = form.data.getlist("role")  # type: ignore[attr-defined]
    context: dict[str, Any] = {"event": event, "form": form, "roles": roles}
    if form.is_valid():
        layout, reading = form.layout(roles), form.reading()
        # A change made after the last look is shown before it is imported.
        seen = hashlib.sha256(repr((rows, layout, reading)).encode()).hexdigest()
        if request.POST.get("import") == seen:
            with refusals_flashed(request):
                return _import(request, event, rows, layout, reading)
        elif "import" in request.POST:
            messages.warning(request, _("You changed something, so check the preview once more."))
        context |= preview_of(event, rows, layout, reading, timezone.now()) | {"seen": seen}
    return render(request, "exchange/preview.html", context)


def _mapping(request: HttpRequest, event: Event, text: str, rows: list[Row]) -> MappingForm:
    """Columns are guessed again whenever those that were chosen cannot be this sheet's."""
    data = request.POST.copy()
    data["text"], kind = text, data.get("kind", "")
    if kind not in Kind.values:
        kind, data["add_players"] = "", "on"
    width = max(len(row.cells) for row in rows)
    if kind != data.get("mapped_as") or len(data.getlist("role")) != width:
        layout = guess_layout(event, rows, kind)
        data["kind"], data["first_row"] = layout.kind, str(layout.first_row)
        data.setlist("role", list(layout.roles))
    return MappingForm(data)


def _import(
    request: HttpRequest, event: Event, rows: Sequence[Row], layout: Layout, reading: Reading
) -> HttpResponse:
    actor, now = actor_of(request), timezone.now()
    if layout.kind == Kind.PLAYERS:
        count = len(import_players(event, rows, layout, actor=actor, now=now).new)
        done = ngettext("%(count)s player imported.", "%(count)s players imported.", count)
    else:
        count = len(import_sheet(event, rows, layout, reading, actor=actor, now=now).new)
        done = ngettext("%(count)s game imported.", "%(count)s games imported.", count)
    messages.success(request, done % {"count": count})
    return redirect(
        "organiser:players" if layout.kind == Kind.PLAYERS else "staff:games", event.slug
    )
