"""The building blocks of requests (`Body`) and answers (`Shape`)."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainSerializer,
    TypeAdapter,
)

from scoring.engine import Entry, points_number
from scoring.models.entry import MAX_KEY_LENGTH
from tournament.models.change import MAX_REASON_LENGTH
from tournament.models.event import MAX_AMOUNT, MAX_PLAYERS
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import PRESETS, Ruleset
from tournament.rules.strict import StrictModel, at_most, whole

Body = StrictModel


class Shape(BaseModel):
    model_config = ConfigDict(
        from_attributes=True, json_schema_serialization_defaults_required=True
    )

    @classmethod
    def of(cls, source: object, /, **given: object) -> Self:
        """The fields that are not given are read from `source`."""
        read = {name: getattr(source, name) for name in cls.model_fields if name not in given}
        return cls.model_validate(read | given, from_attributes=True)

    @classmethod
    def each(cls, sources: Iterable[object]) -> list[Self]:
        return [cls.of(source) for source in sources]


class Page[Row](Shape):
    count: int
    next: str | None
    previous: str | None
    results: list[Row]


def described_as(model: Any) -> GetPydanticSchema:
    """For JSON that passes through as it is, because the engine or an action checks it."""
    schema = TypeAdapter(model).core_schema
    return GetPydanticSchema(get_pydantic_json_schema=lambda _, describe: describe(schema))


def _in_tenths(points: float) -> int:
    if round(points, 1) != points:
        raise Refusal("malformed", gettext_noop("Points have at most one decimal."))
    return round(points * 10)


_RON = {"outcome": "ron", "wins": [{"winner": 1, "from": 0, "han": 3, "fu": 30}], "riichi": [1]}
AnEntry = Annotated[Any, described_as(Entry), Field(examples=[_RON])]
RuleChanges = Annotated[Any, described_as(Ruleset), Field(examples=[{"kiriage": False}])]
PresetName = Annotated[str, Field(strict=True, json_schema_extra={"enum": list(PRESETS)})]

Id = Annotated[int, whole(1, 2**53 - 1)]
Ids = Annotated[list[Id], at_most(MAX_PLAYERS)]
FourIds = Annotated[list[Id], Field(min_length=4, max_length=4, description="East first.")]
Count = Annotated[int, whole(0, 10_000)]
Money = Annotated[int, whole(0, MAX_AMOUNT)]
Text = Annotated[str, Field(strict=True, max_length=1000)]
Reason = Annotated[str, Field(strict=True, max_length=MAX_REASON_LENGTH)]
Key = Annotated[str, Field(strict=True, max_length=MAX_KEY_LENGTH, pattern=r"^[A-Za-z0-9_.:-]*$")]
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), le=datetime(3001, 1, 1, tzinfo=UTC))
]
# Points travel as numbers such as 42.6, and are whole tenths inside.
GivenPoints = Annotated[float, Field(strict=True, ge=-1000, le=1000), AfterValidator(_in_tenths)]
Points = Annotated[
    int, PlainSerializer(points_number), GetPydanticSchema(None, lambda *_: {"type": "number"})
]
