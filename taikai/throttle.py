"""Rate limits. A whole hall may share one address, so limits by address are generous and brief."""

import hashlib
import time
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
lazy from redis import RedisError  # slow to import, and most installations have no Redis

from tournament.refusal import Refusal, gettext_noop


class TooFast(Refusal):
    def __init__(self, seconds: int) -> None:
        message = gettext_noop("Too many tries. Wait %(seconds)s seconds and try again.")
        super().__init__("rate_limited", message, seconds=seconds)
        self.seconds = seconds


@dataclass(frozen=True)
class Limit:
    name: str
    tries: int
    seconds: int

    def spend(self, *who: str) -> None:
        """Count one try, and raise TooFast if it is one too many."""
        period, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{period}:{hashlib.sha256(repr(who).encode()).hexdigest()}"
        if _count(key, self.seconds) > self.tries:
            raise TooFast(self.seconds - elapsed)


SIGN_IN_BY_NAME = Limit("sign-in-name", tries=10, seconds=120)
SIGN_IN = Limit("sign-in", tries=200, seconds=120)
SIGN_UP = Limit("sign-up", tries=300, seconds=300)
CALCULATOR = Limit("calculator", tries=1200, seconds=60)
TABLE_LINK = Limit("table-link", tries=300, seconds=60)


def throttle(request: HttpRequest, limit: Limit) -> None:
    """Spend a try of the caller's address. TooFast is a Refusal, so `refusals_on` shows it."""
    limit.spend(address_of(request))


def address_of(request: HttpRequest) -> str:
    """The server has already applied X-Forwarded-For, if a trusted proxy sent it."""
    return str(request.META.get("REMOTE_ADDR", ""))


def _count(key: str, seconds: int) -> int:
    if "shared" in settings.CACHES:
        with suppress(RedisError):
            return _increment(caches["shared"], key, seconds)
    return _increment(caches["default"], key, seconds)


def _increment(cache: BaseCache, key: str, seconds: int) -> int:
    # Outlives its period, so it cannot expire between the two calls.
    cache.add(key, 0, timeout=2 * seconds)
    return cache.incr(key)
