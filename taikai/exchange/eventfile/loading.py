"""Making a new event of a file."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Model

from taikai.exchange.eventfile.checks import check_document
from taikai.exchange.eventfile.parts import AFTER_GAMES, BEFORE_GAMES, GAME, IN_GAME, KEYS, Part
from taikai.exchange.eventfile.reading import damaged, read_document
from taikai.outbox.recovery import skip_history
from tournament.actions.events import free_slug
from tournament.editing import Actor, Edit
from tournament.models import ChangeKind, Event, Role

Json = dict[str, Any]
BATCH = 500
# Wherever these keys turn up in stored JSON, the numbers under them are players.
HOLD_PLAYERS = {"player", "players", "byes", "tables", "drawn", "volunteers", "kept"}


def import_event(data: bytes, *, organiser_id: int | None, actor: Actor, now: datetime) -> Event:
    """All or nothing. It keeps its address, unless another event has that."""
    document = read_document(data)
    check_document(document)
    event = Event(**document["event"])
    with transaction.atomic():
        if Event.objects.filter(slug=event.slug).exists():
            event.slug = free_slug(event.slug, event.slug[:50])
        event.save()
        _Loader(event).load(document)
        if organiser_id is not None:
            event.memberships.create(user_id=organiser_id, role=Role.ORGANISER)
        Edit(event, actor, now).record(ChangeKind.EVENT_IMPORTED, after={"name": event.name})
        skip_history(event)
    return event


class _Loader:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.ids: dict[str, dict[Any, int]] = {}  # for each of KEYS, from the file's to ours

    def load(self, document: Json) -> None:
        for name, part in BEFORE_GAMES.items():
            self._save_named(name.removesuffix("s"), part, document[name])
        records = document["games"]
        metas = [record["meta"] for record in records]
        self._save_named("game", GAME, [record | record["meta"] for record in records])
        for meta in metas:
            for seat in meta["seats"]:
                seat["released"] = meta["released_at"] is not None
        for name, part in IN_GAME.items():
            rows = (row | {"game": meta["number"]} for meta in metas for row in meta[name])
            self._save(name, part, rows)
        for name, part in AFTER_GAMES.items():
            self._save(name, part, document[name])

    def _save_named(self, name: str, part: Part, rows: list[Json]) -> None:
        saved = self._save(f"{name}s", part, rows)
        self.ids[name] = {row[KEYS[name]]: each.pk for row, each in zip(rows, saved, strict=True)}

    def _save(self, name: str, part: Part, rows: Iterable[Json]) -> list[Model]:
        fields = [field for field in part.model._meta.fields if not field.primary_key]
        made = [
            part.model(
                **{
                    field.attname: self._value(name, field.name, row.get(field.name))
                    for field in fields
                    if field.name in row or field.name == "event"
                }
            )
            for row in rows
        ]
        try:
            return part.model._default_manager.bulk_create(made, BATCH)
        except IntegrityError:  # two rows where there can only be one
            raise damaged(name) from None

    def _value(self, where: str, name: str, value: Any) -> Any:
        if name == "event":
            return self.event.pk
        if name in KEYS and value is not None:
            if value not in self.ids[name]:
                raise damaged(f"{where}.{name}")
            return self.ids[name][value]
        return value if name == "rules" else self._with_our_players(value, name)

    def _with_our_players(self, value: Any, key: str, *, is_member: bool = False) -> Any:
        """A bare number under "tables" or "byes" is a count. A removed player turns negative."""
        if isinstance(value, list | tuple):
            return [self._with_our_players(each, key, is_member=True) for each in value]
        if isinstance(value, dict):
            return {
                name: self._with_our_players(each, key if key == "tables" else name)
                for name, each in value.items()
            }
        if type(value) is int and key in HOLD_PLAYERS and (is_member or key == "player"):
            return self.ids["player"].get(value, -abs(value))
        return value
