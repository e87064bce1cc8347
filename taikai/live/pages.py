from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils import timezone

from taikai.access import View, find_event, may_watch


def public_page(view: View) -> View:
    """For a GET whose answer depends only on the address, the language and the event."""

    @wraps(view)
    def served(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
        event = find_event(slug)
        if not may_watch(request, event):
            raise Http404
        with timezone.override(event.zone):
            return view(request, event, **arguments)

    return served
