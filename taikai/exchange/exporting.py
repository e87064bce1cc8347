"""The export page and its downloads."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from taikai.access import organiser_view
from taikai.exchange.eventfile.writing import event_file
from taikai.exchange.tables import TABLES, table_titles
from taikai.exchange.writing import as_csv, as_xlsx
from tournament.audience import Audience
from tournament.models import Event

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@organiser_view
@require_safe
def export_page(request: HttpRequest, event: Event) -> HttpResponse:
    return render(request, "exchange/export.html", {"event": event, "tables": table_titles()})


@organiser_view
@require_safe
def workbook(request: HttpRequest, event: Event) -> HttpResponse:
    audience = Audience.staff(event)
    tables = {title: TABLES[name](audience) for name, title in table_titles().items()}
    return _download(as_xlsx(tables), f"{event.slug}.xlsx", XLSX)


@organiser_view
@require_safe
def csv_file(request: HttpRequest, event: Event, table: str) -> HttpResponse:
    if table not in TABLES:
        raise Http404
    data = as_csv(TABLES[table](Audience.staff(event)))
    return _download(data, f"{event.slug}-{table}.csv", "text/csv; charset=utf-8")


@organiser_view
@require_safe
def whole_event(request: HttpRequest, event: Event) -> HttpResponse:
    data = event_file(event, with_emails="emails" in request.GET, now=timezone.now())
    return _download(data, f"{event.slug}.taikai.json", "application/json")


def _download(data: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})
