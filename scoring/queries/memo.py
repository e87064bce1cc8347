"""Remembering what was derived from one version of an event, which can never change."""

from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from typing import Any

from django.db import connection

from tournament.audience import Audience

type Query[Derived] = Callable[[Audience], Derived]
EVENTS_REMEMBERED = 8


def shelf(audience: Audience) -> dict[Any, Any]:
    """Where this process keeps what it has worked out for one event and audience.

    Threads share it, so replace a value whole, together with what it was derived from.
    """
    # A transaction may be rolled back, and its version number used again.
    if connection.in_atomic_block:
        return {}
    return _shelf(audience.event.epoch, audience.frozen_in)


@lru_cache(maxsize=EVENTS_REMEMBERED)
def _shelf(*key: object) -> dict[Any, Any]:
    return {}


def remembered[Derived](
    audience: Audience, name: object, inputs: object, derive: Callable[[], Derived]
) -> Derived:
    """The last answer under this name if its inputs were equal. Callers must not change it."""
    kept = shelf(audience)
    last: tuple[object, Derived] | None = kept.get(name)
    if last is None or last[0] != inputs:
        kept[name] = last = (inputs, derive())
    return last[1]


def per_game[Derived](
    audience: Audience,
    name: str,
    revisions: Mapping[int, int],
    derive: Callable[[set[int]], dict[int, Derived]],
) -> dict[int, Derived]:
    """An answer for each game's id. `derive` is asked only for games whose revision is new."""
    kept: dict[int, tuple[int, Derived]] = shelf(audience).setdefault(name, {})
    found = {pk: hit[1] for pk in revisions if (hit := kept.get(pk)) and hit[0] == revisions[pk]}
    if missing := revisions.keys() - found.keys():
        fresh = derive(missing)
        kept |= {pk: (revisions[pk], answer) for pk, answer in fresh.items()}
        found |= fresh
    return found


def per_standings_version[Derived](query: Query[Derived]) -> Query[Derived]:
    return _per("standings_version", query)


def per_version[Derived](query: Query[Derived]) -> Query[Derived]:
    return _per("version", query)


def _per[Derived](counter: str, query: Query[Derived]) -> Query[Derived]:
    @wraps(query)
    def answer(audience: Audience) -> Derived:
        inputs = getattr(audience.event, counter)
        return remembered(audience, query, inputs, lambda: query(audience))

    return answer
