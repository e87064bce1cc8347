"""Strict models whose complaints are refusals that name the field."""

from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tournament.refusal import Refusal, gettext_noop

T = TypeVar("T", bound=int | str)  # a `type` alias would become a $ref in the schema

_LONGEST_FIELD_SHOWN = 80
_NOT_A_LIST = gettext_noop("“%(field)s” must be a list.")
_TOO_LONG = gettext_noop("“%(field)s” is too long: the limit is %(max_length)s.")
_COMPLAINTS = {
    "missing": gettext_noop("“%(field)s” is missing."),
    "extra_forbidden": gettext_noop("“%(field)s” is not a known key."),
    "int_type": gettext_noop("“%(field)s” must be a whole number."),
    "bool_type": gettext_noop("“%(field)s” must be true or false."),
    "string_type": gettext_noop("“%(field)s” must be text."),
    "model_type": gettext_noop("“%(field)s” must be a JSON object."),
    "tuple_type": _NOT_A_LIST,
    "list_type": _NOT_A_LIST,
    "too_long": _TOO_LONG,
    "string_too_long": _TOO_LONG,
    "greater_than_equal": gettext_noop("“%(field)s” must be at least %(ge)s."),
    "less_than_equal": gettext_noop("“%(field)s” must be at most %(le)s."),
    "multiple_of": gettext_noop("“%(field)s” must be a multiple of %(multiple_of)s."),
    "literal_error": gettext_noop("“%(field)s” must be one of %(expected)s."),
    "value_error": gettext_noop("“%(field)s” lists the same thing twice."),
}
_INVALID = gettext_noop("“%(field)s” is not valid.")


def whole(least: int, most: int, step: int = 1) -> Any:
    """The bounds of an integer that is never read from a string, a float or a boolean."""
    return Field(strict=True, ge=least, le=most, multiple_of=step)


def at_most(length: int) -> Any:
    """The bound of a list. Reading stops at its first fault, so a long bad one costs nothing."""
    return Field(max_length=length, fail_fast=True)


def _sorted_set(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(set(items)) < len(items):
        raise ValueError("repeated")
    return tuple(sorted(items))


# Sorted, so that equal sets compare, hash and serialise alike.
SetOf = Annotated[tuple[T, ...], at_most(8), AfterValidator(_sorted_set)]


class StrictModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def parse(cls, data: object) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            fault = error.errors(include_url=False, include_input=False)[0]
        field = ".".join(map(str, fault["loc"]))[:_LONGEST_FIELD_SHOWN] or cls.__name__.lower()
        limits = {key: str(value) for key, value in fault.get("ctx", {}).items()}
        if "expected" in limits:
            limits["expected"] = limits["expected"].replace(" or ", ", ")
        raise Refusal("malformed", _COMPLAINTS.get(fault["type"], _INVALID), field=field, **limits)
