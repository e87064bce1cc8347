"""Where a webhook may point: not into the server's own network, unless the operator allows it."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from taikai.models.message import MAX_URL_LENGTH
from taikai.outbox.failure import Failure
from tournament.refusal import Refusal, gettext_noop

NAT64 = IPv6Network("64:ff9b::/96")
PRIVATE = gettext_noop(
    "That address is on a private network. "
    "The server's operator can allow it with TAIKAI_WEBHOOKS_ALLOW_PRIVATE."
)


def checked_url(text: str) -> str:
    """Looks nothing up: what a name points to is checked at each delivery."""
    message = gettext_noop("Paste the webhook's whole address, starting with https://.")
    try:
        url = parse_url(text.strip())
    except LocationParseError, UnicodeError:
        raise Refusal("bad_webhook", message) from None
    if url.scheme not in ("http", "https") or not url.host or url.auth:
        raise Refusal("bad_webhook", message)
    if len(url.url) > MAX_URL_LENGTH:
        message = gettext_noop("A webhook's address has at most %(limit)s characters.")
        raise Refusal("bad_webhook", message, limit=MAX_URL_LENGTH)
    with suppress(ValueError):  # a name
        if not _is_allowed("127.0.0.1" if url.host == "localhost" else url.host.strip("[]")):
            raise Refusal("private_webhook", PRIVATE)
    return url.url


def checked_addresses(host: str, port: int) -> list[str]:
    """The caller connects to these, since a second look-up could give other ones."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except OSError, UnicodeError:
        message = gettext_noop("The webhook's host was not found. Is the server online?")
        raise Failure(message) from None
    addresses = list(dict.fromkeys(str(each[4][0]) for each in found))
    if not all(map(_is_allowed, addresses)):
        raise Failure(PRIVATE, final=True)
    return addresses


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(inner)
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


def _is_allowed(address: str) -> bool:
    return settings.WEBHOOKS_ALLOW_PRIVATE or is_public(ip_address(address))
