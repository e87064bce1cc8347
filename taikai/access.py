"""Who may open an event's pages. Each decorator turns the `slug` of a URL into its `event`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from tournament.editing import Actor
from tournament.models import AccessLink, Event, Role

View = Callable[..., HttpResponseBase]
LINKS_IN_SESSION = "links"


def find_event(slug: str) -> Event:
    return get_object_or_404(Event, slug=slug, deleted_at=None)


def role_of(request: HttpRequest, event: Event) -> Role | None:
    if not request.user.is_authenticated:
        return None
    role = event.memberships.filter(user=request.user).values_list("role", flat=True).first()
    return Role(role) if role else None


def held_links(request: HttpRequest, event: Event) -> QuerySet[AccessLink]:
    """The table and player links that this browser has opened, and that still hold."""
    return event.links.valid().filter(nonce__in=request.session.get(LINKS_IN_SESSION, []))


def may_watch(request: HttpRequest, event: Event) -> bool:
    if event.visibility != Event.Visibility.PRIVATE:
        return True
    return role_of(request, event) is not None or held_links(request, event).exists()


def actor_of(request: HttpRequest) -> Actor:
    return Actor(request.user.get_username())


def staff_view(view: View) -> View:
    return _for_members(view, Role.STAFF, Role.ORGANISER)


def organiser_view(view: View) -> View:
    return _for_members(view, Role.ORGANISER)


def _for_members(view: View, *roles: Role) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        event = find_event(slug)
        role = role_of(request, event)
        if role not in roles:
            raise PermissionDenied
        # For the layout, which shows organisers more tabs.
        request.is_organiser = role == Role.ORGANISER  # type: ignore[attr-defined]
        with timezone.override(event.zone):
            response = view(request, event, **arguments)
        add_never_cache_headers(response)
        return response

    return guarded
