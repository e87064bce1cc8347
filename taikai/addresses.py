"""The address at which phones reach this server."""

import os
import socket
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Set by `serve --lan`, in the environment so that worker processes see it. Empty: no network then.
LAN_AT_START = "TAIKAI_LAN_AT_START"
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
RECHECK_SECONDS = 5


class Move(NamedTuple):
    old: str
    new: str  # empty when the machine has left the network


def public_url(request: HttpRequest, path: str) -> str:
    """For a QR code or a message: the hall's address, even on a page opened at localhost."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    host, port = split_domain_port(request.get_host())
    if host in LOOPBACK_NAMES and serves_lan() and (address := lan_address()):
        return f"http://{address}:{port or 80}{path}"
    return request.build_absolute_uri(path)


def serves_lan() -> bool:
    return LAN_AT_START in os.environ


def phones_can_connect() -> bool:
    return bool(settings.PUBLIC_URL or (serves_lan() and lan_address()))


def lan_move() -> Move | None:
    """How the address has changed since the start, which breaks the QR codes printed before."""
    old = os.environ.get(LAN_AT_START)
    if not old or settings.PUBLIC_URL or old in _addresses(_period()):
        return None
    return Move(old, lan_address())


def lan_address() -> str:
    """This machine's present address on the local network, or "" if it has none."""
    addresses = _addresses(_period())
    if (old := os.environ.get(LAN_AT_START, "")) in addresses:
        return old
    # Routers and hotspots favour 192.168; VPNs and containers favour the other ranges.
    return min(addresses, key=lambda each: not each.startswith("192.168."), default="")


def _period() -> int:
    return int(time.monotonic() // RECHECK_SECONDS)


@lru_cache(maxsize=1)
def _addresses(period: int) -> list[str]:
    found = map(IPv4Address, interface_addresses())
    return [str(each) for each in found if not (each.is_loopback or each.is_link_local)]


def interface_addresses() -> Iterator[str]:
    """Asked of the interfaces, because a hall with no internet may have no route to follow."""
    if sys.platform == "linux":  # where the machine's name usually resolves to loopback
        from fcntl import ioctl

        get_flags, get_address, is_running = 0x8913, 0x8915, 0x40  # netdevice(7)
        with socket.socket() as handle:
            for _, name in socket.if_nameindex():
                query = struct.pack("40s", name.encode())
                with suppress(OSError):  # an interface with no IPv4 address
                    if struct.unpack_from("H", ioctl(handle, get_flags, query), 16)[0] & is_running:
                        yield socket.inet_ntoa(ioctl(handle, get_address, query)[20:24])
    else:
        with suppress(OSError):
            yield from socket.gethostbyname_ex(socket.gethostname())[2]
