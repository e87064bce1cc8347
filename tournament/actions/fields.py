"""Holding a value to the limits that its model field declares, whoever sends it."""

from typing import Any, cast

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.text import capfirst

from tournament.models import Event
from tournament.models.event import time_zones
from tournament.refusal import Refusal, gettext_noop


def checked_field(name: str, value: Any, model: type[models.Model] = Event) -> Any:
    field = cast("models.Field[Any, Any]", model._meta.get_field(name))
    label = capfirst(field.verbose_name)
    if isinstance(value, str):
        value = value.strip()
        # PostgreSQL cannot store a NUL, and no database half of a surrogate pair.
        if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in value):
            message = gettext_noop("%(field)s holds a character that cannot be stored.")
            raise Refusal("bad_value", message, field=label)
    try:
        value = field.clean(value, None)
    except ValidationError as error:
        message = gettext_noop("%(field)s: %(problem)s")
        raise Refusal("bad_value", message, field=label, problem=error.messages[0]) from None
    if name == "time_zone" and value not in time_zones():
        message = gettext_noop("There is no time zone called %(zone)s.")
        raise Refusal("unknown_time_zone", message, zone=value)
    return value
