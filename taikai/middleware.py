import logging
import re
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from servestatic import ServeStatic

from taikai.operations.trouble import refusal_for
from taikai.refusals import error_body, explain

Handler = Callable[[HttpRequest], HttpResponse]
STATIC_PATH = re.compile(r"/static(?P<version>/v-\w+)?(?P<name>/.+)")
logger = logging.getLogger(__name__)


def allow_own_address(get_response: Handler) -> Handler:
    """Accept as a host the address that the connection came in on.

    A laptop's address in the hall can change in mid-event. Other names stay refused.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        # Not SERVER_NAME, which some WSGI servers copy from the very header that is in doubt.
        local = request.META.get("asgi.scope", {}).get("server")
        if local and local[0] not in settings.ALLOWED_HOSTS:
            settings.ALLOWED_HOSTS.append(local[0])
        return get_response(request)

    return middleware


def serve_static_files(get_response: Handler) -> Handler:
    """Straight from the packages. ServeStatic's own middleware is asynchronous only."""
    files = ServeStatic(None, autorefresh=True, allow_all_origins=False)
    for storage in reversed(AppDirectoriesFinder().storages.values()):
        files.add_files(storage.location)

    def middleware(request: HttpRequest) -> HttpResponse:
        asked = STATIC_PATH.fullmatch(request.path_info)
        if not asked or not (found := files.find_file(asked["name"])):
            return get_response(request)
        # No ranges: they would not survive compression.
        conditions = {key: value for key, value in request.META.items() if "_IF_" in key}
        answer = found.get_response(request.method, conditions)
        response = HttpResponse(status=answer.status, headers=dict(answer.headers))
        if answer.file:
            with answer.file:
                response.content = answer.file.read()
        # A page left open across an upgrade still gets a file, but must not keep it.
        is_current = asked["version"] and request.path_info.startswith(settings.STATIC_URL)
        response["Cache-Control"] = "max-age=31536000, immutable" if is_current else "no-cache"
        return response

    return middleware


class DatabaseTrouble(MiddlewareMixin):
    """A full disk or a lost database gets a 503, which tells a phone to keep its hand and retry."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database failed: %s", error)
        refusal = refusal_for(error)
        response: HttpResponse
        if _wants_json(request):
            response = JsonResponse(error_body(refusal))
        else:
            response = HttpResponse(render_to_string("503.html", {"cause": explain(refusal)}))
        response.status_code = HTTPStatus.SERVICE_UNAVAILABLE
        response["Retry-After"] = 5
        add_never_cache_headers(response)
        return response


def _wants_json(request: HttpRequest) -> bool:
    return (
        request.path.startswith("/api/")
        or request.content_type == "application/json"
        or request.get_preferred_type(["text/html", "application/json"]) == "application/json"
    )
