"""Reading a request's whole body before it gets a thread, so that a slow phone holds none."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.urls import reverse

from taikai.live.protocol import Receive, Scope, header
from taikai.live.refusing import TurnedAway
from tournament.refusal import gettext_noop

MEGABYTE = 1024 * 1024
# A body up to this size stays in memory and always finds room; larger ones share the spool.
SMALL_BYTES = 64 * 1024
MAX_SPOOLED_BYTES = 256 * MEGABYTE
PATIENCE_SECONDS = 20.0
SLOWEST_BYTES_PER_SECOND = 8 * 1024


def has_body(scope: Scope) -> bool:
    return any(name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"])


def size_limit(scope: Scope) -> int:
    """A file of the full size still fits, with the rest of its form."""
    if scope["path"] == reverse("exchange:import_event"):
        return int(settings.MAX_EVENT_BYTES) + SMALL_BYTES
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE) + SMALL_BYTES


class BodyReader:
    def __init__(self) -> None:
        self._spooled: dict[IO[bytes], int] = {}

    @asynccontextmanager
    async def whole(self, scope: Scope, receive: Receive) -> AsyncIterator[tuple[Scope, Receive]]:
        """The same request, once all of it is here."""
        limit = size_limit(scope)
        _check_size(int(header(scope, b"content-length") or 0), limit)
        with SpooledTemporaryFile(SMALL_BYTES) as file:
            try:
                async for chunk in _chunks(receive):
                    size = file.tell() + len(chunk)
                    _check_size(size, limit)
                    self._keep(file, chunk, size)
                yield _with_length(scope, file.tell()), _replay(file)
            finally:
                self._spooled.pop(file, None)

    def _keep(self, file: IO[bytes], chunk: bytes, size: int) -> None:
        if size > SMALL_BYTES:
            self._spooled[file] = size
            if sum(self._spooled.values()) > MAX_SPOOLED_BYTES:
                message = gettext_noop("Too many uploads are under way. Try again in a minute.")
                raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, "too_many_uploads", message)
        file.write(chunk)


async def _chunks(receive: Receive) -> AsyncIterator[bytes]:
    """Each byte buys a little time, so a large upload may take long but a trickle may not."""
    clock = asyncio.get_running_loop().time
    deadline, more = clock() + PATIENCE_SECONDS, True
    while more:
        try:
            async with asyncio.timeout_at(min(deadline, clock() + PATIENCE_SECONDS)):
                message = await receive()
        except TimeoutError:
            raise _unfinished() from None
        if message["type"] == "http.disconnect":
            raise _unfinished()
        chunk, more = message.get("body", b""), message.get("more_body", False)
        deadline += len(chunk) / SLOWEST_BYTES_PER_SECOND
        yield chunk


def _unfinished() -> TurnedAway:
    message = gettext_noop("The request did not arrive in time, so nothing was saved. Try again.")
    return TurnedAway(HTTPStatus.REQUEST_TIMEOUT, "request_timeout", message)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        message = gettext_noop("That is too large to send. The limit here is %(limit)s MB.")
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        raise TurnedAway(status, "request_too_large", message, limit=limit // MEGABYTE)


def _with_length(scope: Scope, size: int) -> Scope:
    """Django reads no body without a length, which a chunked request lacks."""
    framing = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in framing]
    return scope | {"headers": [*headers, (b"content-length", b"%d" % size)]}


def _replay(file: IO[bytes]) -> Receive:
    size = file.tell()
    file.seek(0)

    async def receive() -> dict[str, Any]:
        chunk = file.read(MEGABYTE)
        return {"type": "http.request", "body": chunk, "more_body": file.tell() < size}

    return receive
