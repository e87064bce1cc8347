"""One shape for everything that goes wrong."""

import logging
from http import HTTPStatus
from typing import Any

from django.core.signals import got_request_exception
from django.db import InterfaceError, OperationalError
from django.http import Http404, JsonResponse
from rest_framework.exceptions import APIException

from taikai.refusals import error_body, error_status
from taikai.throttle import TooFast
from tournament.refusal import Refusal, gettext_noop

logger = logging.getLogger(__name__)


class Rejected(Exception):
    """A refusal of the request itself, before any action."""

    def __init__(self, status: int, refusal: Refusal) -> None:
        self.status, self.refusal = status, refusal


def answer_error(error: Exception, context: dict[str, Any] | None = None) -> JsonResponse:
    status, refusal = _classified(error)
    body = error_body(refusal)
    if refusal.code in ("malformed", "contradiction") and "field" in refusal.details:
        body["error"]["field"] = refusal.details["field"]
    response = JsonResponse(body, status=status, json_dumps_params={"ensure_ascii": False})
    response["Cache-Control"] = "no-store"
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.seconds
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _classified(error: Exception) -> tuple[int, Refusal]:
    match error:
        case Rejected():
            return error.status, error.refusal
        case Refusal():
            return error_status(error), error
        case Http404():
            message = gettext_noop("There is nothing at this address.")
            return HTTPStatus.NOT_FOUND, Refusal("not_found", message)
        case APIException():
            return error.status_code, Refusal(error.default_code, "%(text)s", text=error.detail)
        case OperationalError() | InterfaceError():
            raise error  # the middleware says what is wrong with the database
    logger.exception("An API call failed", exc_info=error)
    got_request_exception.send(sender=None, request=None)
    message = gettext_noop("Something went wrong on the server. Its log has the details.")
    return HTTPStatus.INTERNAL_SERVER_ERROR, Refusal("server_error", message)
