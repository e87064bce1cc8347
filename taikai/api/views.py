"""Serving the endpoints at one address."""

from collections.abc import Callable
from typing import Any, Literal, cast

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.views.decorators.csrf import csrf_exempt
from pydantic import ConfigDict, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from taikai.access import View, may_watch
from taikai.api.access import Level, check_access, level_of
from taikai.api.call import Call
from taikai.api.endpoint import Endpoint
from taikai.api.errors import Rejected, answer_error
from taikai.api.fields import Body
from taikai.api.idempotency import once
from taikai.live.sharing import event_at, is_anonymous_read, shared_response
from taikai.models.token import Token
from tournament.models import Event
from tournament.refusal import Refusal, gettext_noop


class Query(Body):
    model_config = ConfigDict(extra="ignore")


class Reader(Query):
    audience: Literal["public", "staff"] = Field(
        "public", description="`staff` sees through a freeze, and needs a staff token."
    )


class EndpointView(APIView):
    endpoints: dict[str, Endpoint] = {}

    @property
    def allowed_methods(self) -> list[str]:
        return [*self.endpoints, *(["HEAD"] if "GET" in self.endpoints else [])]

    def answer(
        self, request: Request, event: Event | None, watches: bool, **arguments: Any
    ) -> HttpResponseBase:
        method = "GET" if request.method == "HEAD" else str(request.method)
        if not (endpoint := self.endpoints.get(method)):
            return self.http_method_not_allowed(request)
        query = request.query_params.dict()
        as_staff = endpoint.is_shared and Reader.parse(query).audience == "staff"
        needed, token = Level.STAFF if as_staff else endpoint.level, cast(Token, request.auth)
        level = level_of(token, event)
        check_access(needed, level, token, event, watches=watches)
        call = Call(request, token, level, endpoint.statuses[0], needed >= Level.STAFF, event)
        if "query" in endpoint.hints:
            arguments["query"] = endpoint.hints["query"].parse(query)
        if "body" in endpoint.hints:
            arguments["body"] = endpoint.hints["body"].parse(request.data if request.stream else {})

        def run() -> Response:
            with timezone.override(event.zone if event else None):
                data = endpoint.function(call, **arguments)
            return Response(data, call.status)

        return once(call, run) if endpoint.is_write else run()

    get = post = put = patch = delete = options = answer  # type: ignore[assignment]


def view_of(endpoints: dict[str, Endpoint]) -> View:
    # A class of its own, because the schema generator asks the class which methods it allows.
    view_class: Any = type("Endpoints", (EndpointView,), {"endpoints": endpoints})
    dispatch: Callable[..., HttpResponse] = view_class.as_view()
    is_shared = "GET" in endpoints and endpoints["GET"].is_shared

    def serve(request: HttpRequest, slug: str = "", **arguments: Any) -> HttpResponseBase:
        event = event_at(slug) if slug else None
        watches = event is not None and may_watch(request, event)

        def render() -> HttpResponse:
            return dispatch(request, event=event, watches=watches, **arguments)

        # Ahead of the framework's dispatch, which would cost more than a cached answer does.
        if event and watches and is_shared and is_anonymous_read(request):
            return shared_response(request, event, render)
        response = render()
        add_never_cache_headers(response)
        return response

    def view(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            return serve(request, **arguments)
        except Http404 as error:
            return answer_error(error)

    vars(view).update(vars(dispatch))  # what the CSRF check and the schema generator look for
    return view


@csrf_exempt
def unknown_address(request: HttpRequest) -> HttpResponseBase:
    message = gettext_noop("The API has no such address. Each is under /api/v1/ and ends with /.")
    return answer_error(Rejected(404, Refusal("unknown_address", message)))
