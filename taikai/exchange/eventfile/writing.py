"""An event as a document."""

import json
from collections import defaultdict
from datetime import UTC, date, datetime
from typing import Any

from taikai.exchange.eventfile import FORMAT, VERSION
from taikai.exchange.eventfile.parts import EVENT, GAME, IN_GAME, KEYS, LISTS, TERMS, Part
from tournament.editing import SYSTEM, editing
from tournament.models import Event

Json = dict[str, Any]


def event_file(event: Event, *, with_emails: bool = False, now: datetime) -> bytes:
    """One row a line, so that a person can read it and a program can compare two."""
    with editing(event, SYSTEM, now, if_closed=True):  # holds it still; nothing is recorded
        [own] = _rows(EVENT, pk=event.pk)
        lists = {name: _rows(part, event=event) for name, part in LISTS.items()}
        lists["games"] = _games(event, {row["id"]: row["name"] for row in lists["players"]})
    if not with_emails:
        for player in lists["players"]:
            del player["email"]
    head = {"format": FORMAT, "version": VERSION, "exported_at": now, "event": own}
    members = [f'"{name}": {_dumped(value)}' for name, value in head.items()]
    for name, rows in lists.items():
        lines = ",".join(f"\n {_dumped(row)}" for row in rows)
        members.append(f'"{name}": [{lines}]')
    return ("{" + ",\n".join(members) + "}\n").encode()


def _games(event: Event, names: dict[int, str]) -> list[Json]:
    within: dict[int, dict[str, list[Json]]] = defaultdict(lambda: {name: [] for name in IN_GAME})
    for name, part in IN_GAME.items():
        for row in _rows(part, "game", game__event=event):
            within[row.pop("game")][name].append(row)
    games = _rows(GAME, event=event)
    return [_record(event, game | within[game["number"]], names) for game in games]


def _record(event: Event, meta: Json, names: dict[int, str]) -> Json:
    """The entries that count now are the record's hands, and are not written a second time."""
    meta["seats"].sort(key=lambda seat: seat["wind"])
    meta["entries"].sort(key=lambda entry: entry["number"])
    return {
        "id": f"{event.slug}/{meta['number']}",
        **{name: meta.pop(name) for name in TERMS},
        "hands": [entry.pop("data") for entry in meta["entries"] if entry["retired_in"] is None],
        "meta": {"names": [names[seat["player"]] for seat in meta["seats"]], **meta},
    }


def _rows(part: Part, *more: str, **where: object) -> list[Json]:
    names = [*part.fields, *more]
    paths = [f"{name}__{KEYS[name]}" if name in KEYS else name for name in names]
    rows = part.model._default_manager.filter(**where).order_by("pk").values_list(*paths)
    return [dict(zip(names, row, strict=True)) for row in rows]


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_moment)


def _moment(value: date) -> str:
    return (value.astimezone(UTC) if isinstance(value, datetime) else value).isoformat()
