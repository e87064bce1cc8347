from importlib import import_module

from django.urls import URLPattern, URLResolver, include, path, re_path

from taikai.api import pages
from taikai.api.endpoint import ENDPOINTS
from taikai.api.endpoints import TOPICS
from taikai.api.views import unknown_address, view_of

for topic in TOPICS:
    import_module(f"taikai.api.endpoints.{topic}")


def routes(*, of_event: bool) -> list[URLPattern]:
    """Each is named after the first endpoint at its address."""
    return [
        path(address.removeprefix("/"), view_of(methods), name=first.name)
        for address, methods in ENDPOINTS.items()
        if (first := next(iter(methods.values()))).is_of_event == of_event
    ]


version_1: list[URLPattern | URLResolver] = [
    path("events/<slug:slug>/", include(routes(of_event=True))),
    *routes(of_event=False),
    path("schema/", pages.schema, name="schema"),
    path("docs/", pages.docs, name="docs"),
]

app_name = "api"
urlpatterns = [
    path("api/v1/", include(version_1)),
    re_path("^api/", unknown_address, name="unknown"),
    path("account/tokens/", pages.tokens, name="tokens"),
    path("account/tokens/<int:token_id>/revoke/", pages.revoke, name="revoke_token"),
]
