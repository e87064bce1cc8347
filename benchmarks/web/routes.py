"""Every route of the URL configuration, and an address at which to try it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from django.urls import URLPattern, URLResolver, get_resolver, reverse

from benchmarks.web.sites import Site
from taikai.api.access import Level
from taikai.api.endpoint import ENDPOINTS, Endpoint
from taikai.exchange.tables import TABLES


class Route(NamedTuple):
    name: str
    parameters: tuple[str, ...]

    def path(self, values: Mapping[str, object]) -> str:
        return reverse(self.name, kwargs={name: values[name] for name in self.parameters})


def walk(
    patterns: Iterable[URLPattern | URLResolver], namespace: str = "", outer: tuple[str, ...] = ()
) -> Iterator[Route]:
    for each in patterns:
        parameters = (*outer, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from walk(each.url_patterns, each.namespace or namespace, parameters)
        else:
            yield Route(f"{namespace}:{each.name}", parameters)


ROUTES = {route.name: route for route in walk(get_resolver().url_patterns)}
# An address of the API is named after its first endpoint.
API_CALLS: dict[str, tuple[Endpoint, Route]] = {
    endpoint.name: (endpoint, ROUTES[f"api:{next(iter(methods.values())).name}"])
    for methods in ENDPOINTS.values()
    for endpoint in methods.values()
}
PAGES = [route for route in ROUTES.values() if route not in [r for _, r in API_CALLS.values()]]


def usual_values(site: Site) -> dict[str, Any]:
    """A finished game and the first of everything else."""
    firsts = ("hand", "table", "table_number", "round_number", "user_id")
    missing = ("held_id", "adjustment_id", "link_id", "token_id", "proposal_id")
    return dict.fromkeys(firsts + missing, 1) | {
        "slug": "bench",
        "number": site.finished_game,
        "game_number": site.games,
        "player_id": site.players[0],
        "token": site.link,
        "language": "ja",
    }


class Visit(NamedTuple):
    label: str
    path: str
    headers: dict[str, str]


def page_visits(site: Site) -> Iterator[Visit]:
    values = usual_values(site)
    for route in PAGES:
        for variant, (changed, query) in _variants(route.name, site).items():
            label = f"{route.name} {variant}".strip()
            yield Visit(label, route.path(values | changed) + query, site.signed_in)


def api_visits(site: Site) -> Iterator[Visit]:
    for name, (endpoint, route) in API_CALLS.items():
        if endpoint.method == "GET":
            headers = {} if endpoint.level == Level.ANYONE else site.bearer
            yield Visit(name, route.path(usual_values(site)), headers)


def public_pages(site: Site) -> list[str]:
    """Those that spectators keep open."""
    names = (
        *("public:standings", "public:games", "public:players", "public:player", "public:wall"),
        *("public:statistics", "public:rates", "public:yaku", "public:head_to_head"),
        *("seating:public", "seating:draws", "rulebook:rules"),
    )
    return [ROUTES[name].path(usual_values(site)) for name in names]


def _variants(name: str, site: Site) -> dict[str, tuple[dict[str, object], str]]:
    """By label: values other than the usual ones, and a query string."""
    match name.split(":"):
        case ["exchange", "csv"]:
            return {table: ({"table": table}, "") for table in TABLES}
        case ["public", "standings"]:
            return {"": ({}, ""), "(projected)": ({}, "?now")}
        case ["public" | "staff", "game"]:
            return {"(finished)": ({}, ""), "(in play)": ({"number": site.games}, "")}
        case ["staff", "edit" | "insert" | "remove"]:
            return {"": ({}, f"?hand=demo-{site.finished_game}-0")}
        case ["rulebook", "window" | "remove_window"]:
            return {"": ({"number": 1}, "")}
    return {"": ({}, "")}
