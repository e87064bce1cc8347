"""Answering everyone who asks the same thing with the same bytes: public pages and the API."""

from collections.abc import Callable
from hashlib import sha256
from secrets import token_hex

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.template.response import SimpleTemplateResponse
from django.utils.cache import get_conditional_response, patch_vary_headers
from django.utils.translation import get_language

from taikai.live.stamps import STAMP_ATTRIBUTE, stamp_of
from taikai.live.store import Answer, Store
from tournament.models import Event

MAX_STORED_BYTES = 24 * 1024 * 1024
EVENT_BY_SLUG = f"SELECT * FROM {Event._meta.db_table} WHERE slug = %s AND deleted_at IS NULL"
store = Store(MAX_STORED_BYTES)

Render = Callable[[], HttpResponse]


def event_at(slug: str) -> Event:
    """As `find_event`. Building a query with the ORM would be most of a cached answer's cost."""
    for event in Event.objects.raw(EVENT_BY_SLUG, [slug]):
        return event
    raise Http404


def shared_response(request: HttpRequest, event: Event, render: Render) -> HttpResponseBase:
    """Call `render` once per stamp, language and address, and answer from that with no query.

    The caller has checked that the request may see `event`. What `render` returns must not
    depend on who asks.
    """
    key = (request.scheme, request.get_host(), request.get_full_path(), get_language())
    stamp = stamp_of(event)
    answer = store.get(key, stamp, lambda: _answer(event, stamp, render))
    response = _response(request, answer)
    is_private = event.visibility == Event.Visibility.PRIVATE
    response["Cache-Control"] = "private, no-cache" if is_private else "no-cache"
    if event.visibility != Event.Visibility.LISTED:
        response["X-Robots-Tag"] = "noindex"
    # The language may come from a cookie.
    patch_vary_headers(response, ("Accept-Encoding", "Accept-Language", "Cookie"))
    if answer.status != 200:
        return response
    response["ETag"] = answer.etag
    return get_conditional_response(request, etag=answer.etag, response=response) or response


def _answer(event: Event, stamp: str, render: Render) -> Answer:
    response = render()
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    latest = Event.objects.filter(pk=event.pk, deleted_at=None).first()
    if latest is None:
        raise Http404
    if latest.frozen_in != event.frozen_in:
        # Read as if unfrozen, it may hold a result from after the freeze.
        event.refresh_from_db()
        return _answer(event, stamp_of(event), render)
    body = response.content
    if stamp_of(latest) != stamp:
        # It may mix two versions. With a stamp of its own, its viewers are sent the page anew.
        body = STAMP_ATTRIBUTE.sub(b'data-live-stamp="%s"' % token_hex().encode(), body)
    etag = f'W/"{sha256(event.epoch.bytes + body).hexdigest()[:32]}"'
    return Answer(stamp, response.status_code, dict(response.items()), body, etag)


def _response(request: HttpRequest, answer: Answer) -> HttpResponse:
    compress = re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", ""))
    body = answer.gzipped if compress else answer.body
    response = HttpResponse(body, status=answer.status, headers=answer.headers)
    response["Content-Length"] = len(body)
    if compress:
        response["Content-Encoding"] = "gzip"
    return response
