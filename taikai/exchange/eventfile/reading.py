"""From a file's bytes to a document of the right shape, or a refusal that says what is wrong."""

import json
import math
import re
from typing import Any

from django.conf import settings

from taikai.exchange.eventfile import FORMAT, VERSION
from taikai.exchange.sheets.limits import check_file_size
from tournament.refusal import Refusal, gettext_noop
lazy from taikai.exchange.eventfile.schema import Document  # slow to build, and seldom needed

MAX_DEPTH = 20
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_document(data: bytes) -> dict[str, Any]:
    check_file_size(len(data), settings.MAX_EVENT_BYTES)
    loaded = _loaded(data)
    if not isinstance(loaded, dict) or loaded.get("format") != FORMAT:
        raise _not_an_event()
    version = loaded.get("version")
    if type(version) is not int or version < 1:
        raise _not_an_event()
    if version > VERSION:
        message = gettext_noop(
            "That file is from a newer release of Taikai (format %(version)s). Update this one."
        )
        raise Refusal("newer_file", message, version=version)
    _check_values(loaded)
    return Document.parse(loaded).model_dump()


def damaged(where: str) -> Refusal:
    message = gettext_noop("The event file is damaged: %(where)s does not agree with the rest.")
    return Refusal("damaged_file", message, where=where)


def _loaded(data: bytes) -> object:
    try:
        return json.loads(data)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        if FORMAT.encode() not in data[:200]:
            raise _not_an_event() from None
        message = gettext_noop("The event file is cut short or damaged: %(why)s.")
        raise Refusal("not_json", message, why=str(error)[:100]) from None


def _check_values(document: object) -> None:
    """Level by level, since the audit log holds JSON of any shape."""
    level = [document]
    for _ in range(MAX_DEPTH):
        below: list[object] = []
        for value in level:
            if isinstance(value, dict):
                below += ("".join(value), *value.values())
            elif isinstance(value, list):
                below += value
            elif _is_unstorable(value):
                message = gettext_noop("The event file holds a value that cannot be stored.")
                raise Refusal("bad_value", message)
        level = below
    if level:
        raise _too_deep()


def _is_unstorable(value: object) -> bool:
    if isinstance(value, str):
        return bool(_UNSTORABLE.search(value))
    return isinstance(value, float) and not math.isfinite(value)


def _not_an_event() -> Refusal:
    message = gettext_noop("That is not an event file. Make one on an event's Export page.")
    return Refusal("not_an_event", message)


def _too_deep() -> Refusal:
    message = gettext_noop("The file is nested more than %(limit)s levels deep.")
    return Refusal("too_deep", message, limit=MAX_DEPTH)
