"""The decorator that makes a view a cached, pushed public page."""

from copy import copy
from functools import wraps
from typing import Any, cast

from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.views.decorators.http import require_safe

from taikai.access import View, may_watch
from taikai.live.sharing import event_at, shared_response

PERSONAL_HEADERS = ("HTTP_COOKIE", "HTTP_AUTHORIZATION", "CSRF_COOKIE")


def public_page(view: View) -> View:
    """For a GET whose answer depends only on the address, the language and the event."""

    @require_safe
    @wraps(view)
    def served(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        event = event_at(slug)
        if not may_watch(request, event):
            raise Http404

        def render() -> HttpResponse:
            return cast(HttpResponse, view(_from_nobody(request), event, **arguments))

        with timezone.override(event.zone):
            return shared_response(request, event, render)

    return served


def _from_nobody(request: HttpRequest) -> HttpRequest:
    """The request without its sender, so that no slip in a template shows one person to all."""
    anonymous = copy(request)
    vars(anonymous).pop("headers", None)
    vars(anonymous).update(
        META={name: value for name, value in request.META.items() if name not in PERSONAL_HEADERS},
        COOKIES={},
        user=AnonymousUser(),
        session={},
        _messages=[],
        is_public_page=True,
    )
    return anonymous
