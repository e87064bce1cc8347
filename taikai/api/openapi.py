"""OpenAPI from the endpoints' own annotations."""

import inspect
import re
from functools import cache
from typing import Any, Literal, NotRequired, TypedDict, cast

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from pydantic import Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_json

from scoring.actions.entry import KEY
from taikai.api.access import Level
from taikai.api.call import Pagination
from taikai.api.endpoint import ENDPOINTS, Endpoint
from taikai.api.endpoints import TOPICS
from taikai.api.fields import Page
from taikai.api.idempotency import HEADER
from taikai.api.views import EndpointView, Query, Reader

Json = dict[str, Any]
Mode = Literal["validation", "serialization"]

ERRORS = {
    "401": "The token is missing, unknown or revoked.",
    "403": "The token's scope or its user's role does not allow this.",
    "404": "There is no such thing, or it is private.",
    "422": "The input was refused.",
    "429": "Too many tries. `Retry-After` says how long to wait.",
    "503": "The database is failing, and nothing was saved.",
}
ERRORS_OF_WRITES = {
    "400": "The body is not JSON within the limits.",
    "409": "The input was sound, but things are no longer as it assumes.",
    "413": "The body is too large.",
    "415": "The body is not `application/json`.",
}
KEY_PARAMETER = {
    "name": HEADER,
    "in": "header",
    "description": "A repeat with the same key changes nothing and gets the first answer.",
    "schema": {"type": "string", "pattern": f"^{KEY.pattern}$".replace(r"\w", "A-Za-z0-9_")},
}


class Fault(TypedDict):
    code: str
    message: str
    field: NotRequired[str]


class Error(TypedDict):
    error: Fault


class Paging(Query):
    page: int = Field(1, ge=1)
    page_size: int = Field(Pagination.page_size, ge=1, le=Pagination.max_page_size)


class Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class EndpointSchema(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: Any
    ) -> Json | None:
        endpoint = cast(EndpointView, self.view).endpoints.get(method)
        return _operation(endpoint) if endpoint else None


@cache
def document() -> bytes:
    return to_json(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


def add_components(result: Json, **_: Any) -> Json:
    bearer = {"token": {"type": "http", "scheme": "bearer"}}
    components = {"schemas": _schemas()[1], "securitySchemes": bearer}
    return result | {"components": components, "tags": [{"name": topic} for topic in TOPICS]}


def _operation(endpoint: Endpoint) -> Json:
    summary, _, details = (inspect.getdoc(endpoint.function) or "").partition("\n\n")
    needs = f"Needs the scope `{endpoint.level.name.lower()}`." if endpoint.level else ""
    answer = endpoint.hints["return"]
    content = {} if answer is type(None) else _content(answer, "serialization")
    errors = ERRORS | ({} if endpoint.method == "GET" else ERRORS_OF_WRITES)
    error = _content(Error, "serialization")
    operation = {
        "operationId": endpoint.name,
        "summary": summary.removesuffix("."),
        "description": f"{details}\n\n{needs}".strip(),
        "tags": [endpoint.function.__module__.rpartition(".")[2]],
        "parameters": _parameters(endpoint),
        "security": [{"token": []}, *([{}] if endpoint.level == Level.ANYONE else [])],
        "responses": {str(each): {"description": "Done."} | content for each in endpoint.statuses}
        | {status: {"description": errors[status]} | error for status in sorted(errors)},
    }
    if body := endpoint.hints.get("body"):
        required = any(field.is_required() for field in body.model_fields.values())
        operation["requestBody"] = {"required": required} | _content(body, "validation")
    return operation


def _parameters(endpoint: Endpoint) -> list[Json]:
    number = {"type": "integer", "minimum": 1}
    in_path: Json = dict.fromkeys(re.findall(r"<int:(\w+)>", endpoint.address), number)
    if endpoint.is_of_event:
        in_path = {"slug": {"type": "string", "pattern": "^[-a-zA-Z0-9_]+$"}} | in_path
    answer = endpoint.hints["return"]
    queries: list[Any] = [
        endpoint.hints.get("query"),
        isinstance(answer, type) and issubclass(answer, Page) and Paging,
        endpoint.is_shared and Reader,
    ]
    return [
        *({"name": n, "in": "path", "required": True, "schema": s} for n, s in in_path.items()),
        *(
            {"name": name, "in": "query", "description": s.pop("description", ""), "schema": s}
            for query in filter(None, queries)
            for name, s in query.model_json_schema(schema_generator=Untitled)["properties"].items()
        ),
        *([KEY_PARAMETER] if endpoint.is_write else []),
    ]


def _content(model: Any, mode: Mode) -> Json:
    return {"content": {"application/json": {"schema": _schemas()[0][model, mode]}}}


@cache
def _schemas() -> tuple[dict[tuple[Any, Mode], Json], Json]:
    """All at once, so that pydantic gives each model one name."""
    hints = [each.hints for methods in ENDPOINTS.values() for each in methods.values()]
    models: list[tuple[Any, Mode]] = [(Error, "serialization")]
    models += [(each["return"], "serialization") for each in hints]
    models += [(each["body"], "validation") for each in hints if "body" in each]
    references, definitions = TypeAdapter.json_schemas(
        [(model, mode, TypeAdapter(model)) for model, mode in dict.fromkeys(models)],
        ref_template="#/components/schemas/{model}",
        schema_generator=Untitled,
    )
    return references, definitions["$defs"]
