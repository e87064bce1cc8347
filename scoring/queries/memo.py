"""Remembering what was derived from one version of an event, which can never change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import TypeVar

from django.db import connection

from tournament.audience import Audience

Derived = TypeVar("Derived")


@dataclass(frozen=True)
class _Edition:
    key: tuple[object, ...]
    audience: Audience = field(compare=False)


def per_standings_version(
    query: Callable[[Audience], Derived],
) -> Callable[[Audience], Derived]:
    """Callers share the answer, so they must not change it."""
    remembered = lru_cache(maxsize=8)(lambda edition: query(edition.audience))

    @wraps(query)
    def answer(audience: Audience) -> Derived:
        # A transaction may be rolled back, and its version number used again.
        if connection.in_atomic_block:
            return query(audience)
        event = audience.event
        key = (event.epoch, event.standings_version, audience.frozen_in)
        return remembered(_Edition(key, audience))

    return answer
