"""The shape of an event file, taken from the models' own fields and their limits."""

from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations
from pydantic import AwareDatetime, Field, StrictBool, StrictStr, create_model

from scoring.engine import MAX_ENTRIES, MAX_MULTIPLIER
from scoring.engine.entries import Dice, Seat
from taikai.exchange.eventfile.parts import EVENT, GAME, IN_GAME, LISTS, TERMS, Part
from tournament.models import ChangeKind, Event
from tournament.models.event import MAX_AMOUNT, MAX_PLAYERS
from tournament.rules.strict import StrictModel, at_most, whole
from tournament.scheduler.windows import MAX_WINDOWS

MAX_ROWS = 1_000_000
LARGEST = 2**62  # leaves room to count on from

Id = Annotated[int, whole(-LARGEST, LARGEST)]
Count = Annotated[int, whole(0, 32_767)]
Amount = Annotated[int, whole(0, MAX_AMOUNT)]
Multiplier = Annotated[int, whole(1, MAX_MULTIPLIER)]
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1969, 1, 1, tzinfo=UTC), le=datetime(3001, 1, 1, tzinfo=UTC))
]
Object = dict[str, Any]


def listed(item: Any, most: int = MAX_PLAYERS) -> Any:
    return Annotated[list[item], at_most(most)]


def one_of(values: Any) -> Any:
    return Literal[tuple(values)]


class Window(StrictModel):
    starts_at: Moment
    ends_at: Moment
    multiplier: Multiplier = 1
    special_rules: StrictBool = False
    overrides: Object = {}


class Candidate(StrictModel):
    player: Id
    byes: Count
    sat_out_last: StrictBool


class Bet(StrictModel):
    players: tuple[Id, Id]
    amount: Amount


class Undone(StrictModel):
    key: StrictStr
    data: Object


# What the model's field does not say. "name" holds for every model, "Model.name" for one.
SHAPES: dict[str, Any] = {
    **dict.fromkeys(("players", "byes", "drawn", "volunteers", "kept"), listed(Id)),
    **dict.fromkeys(("rounds", "table_numbers"), listed(Count)),
    **dict.fromkeys(("rules", "data", "before", "Change.after"), Any),
    "id": Id,
    "player": Id,
    "team": StrictStr,
    "table": Count,
    "round": Count,
    "game": Id,
    "wind": Seat,
    "multiplier": Multiplier,
    "tables": listed(Annotated[list[Id], Field(min_length=4, max_length=4)]),
    "timetable": listed(Window, MAX_WINDOWS),
    "prizes": listed(Amount),
    "tie_breaks": listed(one_of(Event.TieBreak.values), len(Event.TieBreak)),
    "candidates": listed(Candidate),
    "bets": listed(Bet),
    "undone": listed(Undone, MAX_ENTRIES),
    "marks": dict[Literal["dice", "reroll", "riichi", "fines", "dead"], Dice | list[Seat]],
    "Result.place": Annotated[int, whole(1, 4)],
    "Change.kind": one_of(ChangeKind.values),
}


def _type_of(field: models.Field[Any, Any]) -> Any:
    if shape := SHAPES.get(f"{field.model.__name__}.{field.name}") or SHAPES.get(field.name):
        return shape
    if field.choices:
        return one_of([value for value, _ in field.choices] + [""] * field.blank)
    if isinstance(field, models.BooleanField):
        return StrictBool
    if isinstance(field, models.DateField):
        return Moment if isinstance(field, models.DateTimeField) else date
    if isinstance(field, models.CharField):
        return Annotated[str, Field(strict=True, max_length=field.max_length)]
    # The narrowest of any database, so that a file opens on all of them or on none.
    least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
    lows = [each.limit_value for each in field.validators if isinstance(each, MinValueValidator)]
    highs = [each.limit_value for each in field.validators if isinstance(each, MaxValueValidator)]
    return Annotated[int, whole(max(least, -LARGEST, *lows), min(most, LARGEST, *highs))]


def _fields_of(part: Part) -> dict[str, Any]:
    """What has a default may be missing, so a file stays readable when a field is added."""
    fields = {}
    for name in part.fields:
        field: Any = part.model._meta.get_field(name)
        is_optional = (field.has_default() or field.blank or field.null) and name != "id"
        kind = _type_of(field) | None if field.null else _type_of(field)
        fields[name] = (kind, field.get_default() if is_optional else ...)
    return fields


def _model(title: str, fields: dict[str, Any]) -> Any:
    return create_model(title, __base__=StrictModel, **fields)


def _lists(parts: dict[str, Part], **replaced: dict[str, Any]) -> dict[str, Any]:
    return {
        name: (listed(_model(name, _fields_of(part) | replaced.get(name, {})), MAX_ROWS), [])
        for name, part in parts.items()
    }


def _document() -> type[StrictModel]:
    meta = _fields_of(GAME) | _lists(IN_GAME, entries={"data": (Any, None)})
    record = {name: meta.pop(name) for name in TERMS} | {
        "id": (StrictStr, ""),
        "hands": (listed(Any, MAX_ENTRIES), ...),
        "meta": (_model("meta", meta | {"names": (listed(StrictStr, 4), [])}), ...),
    }
    fields: dict[str, Any] = _lists(LISTS) | {
        "format": (str, ...),
        "version": (int, ...),
        "exported_at": (Moment | None, None),
        "event": (_model("event", _fields_of(EVENT)), ...),
        "games": (listed(_model("game", record), MAX_ROWS), []),
    }
    document: type[StrictModel] = _model("file", fields)
    return document


Document = _document()
