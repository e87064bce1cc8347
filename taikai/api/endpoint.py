"""Declaring an endpoint.

    @endpoint("POST", "games/<int:number>/void/", Level.STAFF)
    def void_game(call: Call, number: int, body: Voiding) -> Game: ...

The address is under events/{slug}/ unless it starts with a slash. The annotations of `body`,
`query` and the answer both check the request and describe it in OpenAPI.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from taikai.api.access import Level


@dataclass(frozen=True)
class Endpoint:
    method: str
    address: str
    level: Level
    function: Callable[..., Any]
    statuses: tuple[int, ...]  # of success, the usual one first
    changes_nothing: bool

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def is_of_event(self) -> bool:
        return not self.address.startswith("/")

    @property
    def is_shared(self) -> bool:
        """Whether everyone who may see the event gets the same answer."""
        return self.is_of_event and self.method == "GET" and self.level == Level.ANYONE

    @property
    def is_write(self) -> bool:
        return self.method != "GET" and not self.changes_nothing


ENDPOINTS: dict[str, dict[str, Endpoint]] = defaultdict(dict)  # by address and method


def endpoint[Function: Callable[..., Any]](
    method: str,
    address: str,
    level: Level = Level.ANYONE,
    *statuses: int,
    changes_nothing: bool = False,
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        usual = 204 if function.__annotations__["return"] is None else 200
        ENDPOINTS[address][method] = Endpoint(
            method, address, level, function, statuses or (usual,), changes_nothing
        )
        return function

    return register
