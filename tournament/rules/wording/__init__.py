"""What each setting is called and what it means, by group and in the order shown."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Words(NamedTuple):
    title: str
    explanation: str
    choices: Mapping[Any, str] | None = None
