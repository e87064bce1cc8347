"""Tables that sort and turn their pages by links, so that they need no JavaScript."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest

ROWS_PER_PAGE = 64


class Column(NamedTuple):
    key: str
    label: str
    value: Callable[[Any], Any]  # None sorts last either way
    ascending: bool = False  # on the first click
    css: str = "num"


def sorted_table(
    request: HttpRequest, rows: Iterable[Any], columns: Sequence[Column]
) -> dict[str, Any]:
    """The context of `public/parts/headings.html`, and the `page` of rows."""
    chosen = next((each for each in columns if each.key == request.GET.get("sort")), columns[0])
    is_reversed = "reverse" in request.GET
    ascending = chosen.ascending != is_reversed
    valued = [(chosen.value(row), row) for row in rows]
    known = [pair for pair in valued if pair[0] is not None]
    known.sort(key=lambda pair: pair[0], reverse=not ascending)
    ordered = [row for _, row in known] + [row for value, row in valued if value is None]
    headings = [
        {
            "column": column,
            "order": ("ascending" if ascending else "descending") if column is chosen else "",
            "reverse": 1 if column is chosen and not is_reversed else None,
        }
        for column in columns
    ]
    return {
        "page": Paginator(ordered, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "headings": headings,
        "in_first_order": chosen is columns[0] and not is_reversed,
    }
