"""Pages for people with no account, which differ from one to the next and so are never shared."""

from functools import wraps
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from taikai.access import LINKS_IN_SESSION, View, find_event, held_links, may_watch
from tournament.models import AccessLink, Event


def visitor_view(view: View) -> View:
    @never_cache
    @wraps(view)
    def served(request: HttpRequest, slug: str) -> HttpResponseBase:
        event = find_event(slug)
        if not may_watch(request, event):
            raise Http404
        with timezone.override(event.zone):
            return view(request, event)

    return served


def personal_view(view: View) -> View:
    """The view gets the personal link that this browser holds, and its player."""

    @visitor_view
    @wraps(view)
    def served(request: HttpRequest, event: Event) -> HttpResponseBase:
        if link := own_link(request, event):
            return view(request, event, link, link.player)
        return render(
            request, "organiser/no_link.html", {"event": event}, status=HTTPStatus.FORBIDDEN
        )

    return served


def own_link(request: HttpRequest, event: Event) -> AccessLink | None:
    """The one opened last."""
    links = held_links(request, event).filter(kind=AccessLink.Kind.PLAYER).select_related("player")
    opened = request.session.get(LINKS_IN_SESSION, [])
    return max(links, key=lambda link: opened.index(link.nonce), default=None)
