"""What a channel's viewers should have now, and the messages that get them there."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO
from typing import cast
from urllib.parse import unquote, urlsplit

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse

from taikai.live.messages import Message
from taikai.live.regions import MAIN, changed_regions
from taikai.live.stamps import STAMP_ATTRIBUTE
from taikai.live.tickets import Ticket


@dataclass(frozen=True)
class Edition:
    stamp: str
    number: int  # goes up only when the content changes
    main: str | None = None
    patch: Message | None = None  # from the number before

    @cached_property
    def whole(self) -> Message:
        if self.main is None:
            return Message("nudge", None, self.stamp)
        return Message("page", {"main": self.main}, self.stamp)


def render_edition(django: WSGIHandler, ticket: Ticket, last: Edition | None) -> Edition | None:
    """None unless a stranger can get the page, and is offered this very ticket on it."""
    page = _get_as_stranger(django, ticket)
    stamp, main = STAMP_ATTRIBUTE.search(page), MAIN.search(page.decode())
    if not (stamp and main and f'"{ticket.stream_url}"'.encode() in page):
        return None
    return _following(last, stamp[1].decode(), main[1])


def _following(last: Edition | None, stamp: str, main: str) -> Edition:
    if last is None:
        return Edition(stamp, 1, main)
    if main == last.main:
        return last if stamp == last.stamp else replace(last, stamp=stamp)
    regions = changed_regions(last.main or "", main)
    patch = Message("page", {"regions": regions}, stamp) if regions else None
    return Edition(stamp, last.number + 1, main, patch)


def _get_as_stranger(django: WSGIHandler, ticket: Ticket) -> bytes:
    url = urlsplit(ticket.url)
    environ = {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": unquote(url.path, "latin-1"),
        "QUERY_STRING": url.query,
        "HTTP_HOST": url.netloc,
        "HTTP_ACCEPT_LANGUAGE": ticket.language,
        "SERVER_NAME": "localhost",
        "REMOTE_ADDR": "",
        "wsgi.url_scheme": url.scheme,
        "wsgi.input": BytesIO(),
    }
    with closing(django(environ, lambda *_: lambda _: None)) as response:
        return cast(HttpResponse, response).content if response.status_code == 200 else b""
