"""JSON in and out, within limits."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import IO, Any

from pydantic_core import from_json, to_json
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request

from taikai.api.errors import Rejected
from tournament.refusal import Refusal, gettext_noop

MAX_BODY_BYTES = 1024 * 1024
MAX_DEPTH = 20
MAX_NUMBER = 2**53 - 1


class LimitedParser(JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None
    ) -> Any:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            message = gettext_noop("That is too large to send. The limit here is %(limit)s MB.")
            raise Rejected(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE, Refusal("request_too_large", message, limit=1)
            )
        try:
            data = from_json(body, allow_inf_nan=False)
        except ValueError as error:
            message = gettext_noop("The request is not valid JSON: %(problem)s.")
            raise _bad("bad_json", message, problem=error) from None
        _check_values(data)
        return data


class Renderer(JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else to_json(data)


class AlwaysJson(DefaultContentNegotiation):
    """The shared cache keeps one answer per address, whatever was accepted."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return Renderer(), Renderer.media_type


def _check_values(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        below: list[object] = []
        for value in level:
            if isinstance(value, dict):
                below += [*value, *value.values()]
            elif isinstance(value, list):
                below += value
            elif isinstance(value, str) and "\0" in value:
                raise _bad("nul_character", gettext_noop("Text cannot hold a NUL character."))
            elif isinstance(value, int | float) and abs(value) > MAX_NUMBER:
                raise _bad("number_too_large", gettext_noop("A number is too large."))
        level = below
    if level:
        message = gettext_noop("JSON can be nested %(limit)s deep at most.")
        raise _bad("too_deep", message, limit=MAX_DEPTH)


def _bad(code: str, template: str, **details: object) -> Rejected:
    return Rejected(HTTPStatus.BAD_REQUEST, Refusal(code, template, **details))
