"""Counting queries without logging them, which would slow them down."""

from collections.abc import Callable
from typing import Any

from django.db import connection


class Count:
    queries = 0

    def __call__(self, execute: Callable[..., Any], *query: Any) -> Any:
        self.queries += 1
        return execute(*query)


def counting_queries(django: Callable[..., Any]) -> Any:
    """For a request with the header X-Queries, which the answer then has too."""

    def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> Any:
        if "HTTP_X_QUERIES" not in environ:
            return django(environ, start_response)

        def start(status: str, headers: list[tuple[str, str]]) -> Any:
            return start_response(status, [*headers, ("X-Queries", str(count.queries))])

        with connection.execute_wrapper(count := Count()):
            return django(environ, start)

    return application
