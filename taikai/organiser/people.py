"""Who besides the organiser may change the event: staff, invitations and table links."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from taikai.access import organiser_view, role_of
from taikai.organiser.common import is_local_only, link_url
from taikai.organiser.forms.settings import TableLinksForm
from taikai.organiser.manage import settings_page
from taikai.posting import by
from taikai.refusals import refusals_flashed
from tournament.actions.cards import lay_out_tables
from tournament.actions.links import create_invite, links_for_tables, revoke_link
from tournament.actions.people import remove_member, set_role
from tournament.models import AccessLink, Event, Role, Table


@organiser_view
def people(request: HttpRequest, event: Event) -> HttpResponse:
    invites = event.links.valid().filter(kind=AccessLink.Kind.INVITE).order_by("-pk")
    context = {
        "event": event,
        "members": event.memberships.select_related("user").order_by("role", "pk"),
        "invites": [(each, link_url(request, each)) for each in invites],
        "is_local": is_local_only(request),
    }
    return render(request, "organiser/manage/people.html", context)


@organiser_view
@require_POST
def invite(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_flashed(request):
        create_invite(event, request.POST.get("role", ""), **by(request))
    return redirect("organiser:people", event.slug)


@organiser_view
@require_POST
def change_role(request: HttpRequest, event: Event, user_id: int) -> HttpResponse:
    with refusals_flashed(request):
        set_role(event, user_id, request.POST.get("role", ""), **by(request))
    return _where_still_welcome(request, event)


@organiser_view
@require_POST
def remove(request: HttpRequest, event: Event, user_id: int) -> HttpResponse:
    with refusals_flashed(request):
        remove_member(event, user_id, **by(request))
    return _where_still_welcome(request, event)


@organiser_view
def table_links(request: HttpRequest, event: Event) -> HttpResponse:
    tables = linked_tables(request, event)
    return settings_page(request, event, TableLinksForm, "table_links", tables=tables)


@organiser_view
@require_POST
def revoke(request: HttpRequest, event: Event, link_id: int) -> HttpResponse:
    link = get_object_or_404(event.links, pk=link_id)
    revoke_link(link, **by(request))
    if link.kind == AccessLink.Kind.TABLE:
        messages.success(request, _("The old link no longer works. Print the table's card again."))
        return redirect("organiser:table_links", event.slug)
    return redirect("organiser:people", event.slug)


def linked_tables(request: HttpRequest, event: Event) -> list[tuple[Table, AccessLink, str]]:
    tables = lay_out_tables(event, **by(request))
    links = links_for_tables(event, tables, **by(request))
    return [(table, links[table.pk], link_url(request, links[table.pk])) for table in tables]


def _where_still_welcome(request: HttpRequest, event: Event) -> HttpResponse:
    if role_of(request, event) == Role.ORGANISER:
        return redirect("organiser:people", event.slug)
    return redirect("organiser:events")
