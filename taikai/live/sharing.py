"""Answering everyone who asks the same thing with the same bytes: public pages and the API."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from hashlib import sha256
from secrets import token_hex

from django.db import DatabaseError, InterfaceError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.template.response import SimpleTemplateResponse
from django.utils.cache import get_conditional_response, patch_vary_headers
from django.utils.translation import get_language

from taikai.live.stamps import STAMP_ATTRIBUTE, Basis
from taikai.live.store import Answer, Store
from tournament.models import Event

MAX_STORED_BYTES = 24 * 1024 * 1024
EVENT_BY_SLUG = f"SELECT * FROM {Event._meta.db_table} WHERE slug = %s AND deleted_at IS NULL"
store = Store(MAX_STORED_BYTES)

Render = Callable[[], HttpResponse]
Handler = Callable[[HttpRequest], HttpResponseBase]


def event_at(slug: str) -> Event:
    """As `find_event`, without the cost of building a query."""
    for event in Event.objects.raw(EVENT_BY_SLUG, [slug]):
        return event
    raise Http404


def shared_response(request: HttpRequest, event: Event, render: Render) -> HttpResponseBase:
    """Call `render` once per stamp, language and address, and answer from that with no query.

    The caller has checked that the request may see `event`. What `render` returns must not
    depend on who asks.
    """
    basis = Basis.of(event)
    answer = store.get(_key(request), basis, lambda: _answer(event, basis, render))
    return _response(request, answer)


def answer_from_store(get_response: Handler) -> Handler:
    """Middleware. Finding the view and loading the event cost more than a stored answer does."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        answer = is_anonymous_read(request) and store.latest(_key(request))
        if answer and answer.basis.visibility != Event.Visibility.PRIVATE:
            # The view meets the same failure, and explains it.
            with suppress(DatabaseError, InterfaceError):
                if answer.basis.holds():
                    return _response(request, answer)
        return get_response(request)

    return middleware


def is_anonymous_read(request: HttpRequest) -> bool:
    return request.method in ("GET", "HEAD") and "HTTP_AUTHORIZATION" not in request.META


def _key(request: HttpRequest) -> Hashable:
    return request.scheme, request.get_host(), request.get_full_path(), get_language()


def _answer(event: Event, basis: Basis, render: Render) -> Answer:
    response = render()
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    body = response.content
    if not basis.holds():
        if event_at(event.slug).frozen_in != event.frozen_in:
            # Read as if unfrozen, it may hold a result from after the freeze.
            event.refresh_from_db()
            return _answer(event, Basis.of(event), render)
        # It may mix two versions. With a stamp of its own, its viewers are sent the page anew.
        body = STAMP_ATTRIBUTE.sub(b'data-live-stamp="%s"' % token_hex().encode(), body)
    is_private = basis.visibility == Event.Visibility.PRIVATE
    response["Cache-Control"] = "private, no-cache" if is_private else "no-cache"
    if basis.visibility != Event.Visibility.LISTED:
        response["X-Robots-Tag"] = "noindex"
    # The language may come from a cookie.
    patch_vary_headers(response, ("Accept-Encoding", "Accept-Language", "Cookie"))
    if response.status_code == 200:
        response["ETag"] = f'W/"{sha256(event.epoch.bytes + body).hexdigest()[:32]}"'
    return Answer(basis, response.status_code, dict(response.items()), body)


def _response(request: HttpRequest, answer: Answer) -> HttpResponseBase:
    compress = re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
    body = answer.gzipped if compress else answer.body
    response = HttpResponse(body, status=answer.status, headers=answer.headers)
    response["Content-Length"] = len(body)
    if compress:
        response["Content-Encoding"] = "gzip"
    etag = response.get("ETag")
    return get_conditional_response(request, etag=etag, response=response) or response
