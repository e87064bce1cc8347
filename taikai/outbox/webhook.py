"""One post to a Discord-compatible webhook."""

import json
import socket
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPException
from threading import Timer

from urllib3 import BaseHTTPResponse
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError
from urllib3.util import Url, parse_url

from taikai.outbox.failure import Failure
from taikai.outbox.targets import checked_addresses
from tournament.refusal import gettext_noop

TIMEOUT_SECONDS = 10
ADDRESSES_TRIED = 3
LONGEST_PAUSE_SECONDS = 60 * 60
SUPPRESS_EMBEDS = 1 << 2
NETWORK_ERRORS = (OSError, HTTPError, HTTPException)
UNREACHABLE = gettext_noop("The webhook could not be reached (%(code)s).")


def send_post(address: str, content: str) -> None:
    url = parse_url(address)
    body = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    headers = {"Host": url.netloc or "", "Content-Type": "application/json", "User-Agent": "Taikai"}
    with closing(_connect(url)) as connection:
        # A socket's own time-out starts again with every byte that trickles in.
        deadline = Timer(TIMEOUT_SECONDS, _hang_up, [connection.sock])
        deadline.daemon = True
        deadline.start()
        try:
            connection.request(
                "POST", url.request_uri, json.dumps(body), headers, preload_content=False
            )
            with closing(connection.getresponse()) as response:
                _check(response)
        except NETWORK_ERRORS as error:
            raise Failure(UNREACHABLE, type(error).__name__) from None
        finally:
            deadline.cancel()


def _connect(url: Url) -> HTTPConnection:
    """A bare connection, which follows no redirect and uses no proxy."""
    host, is_secure = (url.host or "").strip("[]"), url.scheme == "https"
    port = url.port or (443 if is_secure else 80)
    cause: BaseException | None = None
    for address in checked_addresses(host, port)[:ADDRESSES_TRIED]:
        connection = (
            HTTPSConnection(address, port, timeout=TIMEOUT_SECONDS, server_hostname=host)
            if is_secure
            else HTTPConnection(address, port, timeout=TIMEOUT_SECONDS)
        )
        try:
            connection.connect()
        except NETWORK_ERRORS as error:
            connection.close()
            cause = error.__cause__ or error
        else:
            return connection
    raise Failure(UNREACHABLE, type(cause).__name__)


def _hang_up(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)


def _check(response: BaseHTTPResponse) -> None:
    status = response.status
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        message = gettext_noop("The webhook asks for a pause (HTTP %(code)s).")
        raise Failure(message, status, wait=_pause_asked_for(response))
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        raise Failure(gettext_noop("The webhook's server is in trouble (HTTP %(code)s)."), status)
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        message = gettext_noop("The webhook refused the post (HTTP %(code)s). Check its address.")
        raise Failure(message, status, final=True)


def _pause_asked_for(response: BaseHTTPResponse) -> float | None:
    """Discord gives seconds twice: exactly in the body, and rounded up in the standard header."""
    asked = response.headers.get("Retry-After", "")
    with suppress(ValueError, LookupError, TypeError):
        asked = asked or str(json.loads(response.read(500))["retry_after"])
        if (seconds := float(asked)) >= 0:
            return min(max(seconds, 1), LONGEST_PAUSE_SECONDS)
    return None
