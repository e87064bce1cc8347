"""Saying no before a request reaches Django, in the caller's language and format."""

import json
from http import HTTPStatus

from django.http import HttpRequest, parse_cookie
from django.template.loader import render_to_string
from django.utils import translation

from taikai.live.protocol import Scope, Send, header, send_body, start_response
from taikai.refusals import error_body, explain
from tournament.refusal import Refusal


class TurnedAway(Exception):
    def __init__(self, status: HTTPStatus, code: str, template: str, **details: int) -> None:
        self.status = status
        self.refusal = Refusal(code, template, **details)

    async def answer(self, scope: Scope, send: Send) -> None:
        with translation.override(_language(scope)):
            if "text/html" in header(scope, b"accept"):
                content_type = "text/html; charset=utf-8"
                context = {"status": self.status.value, "reason": explain(self.refusal)}
                body: str = render_to_string("live/turned_away.html", context)
            else:
                content_type, body = "application/json", json.dumps(error_body(self.refusal))
        headers = {"Content-Type": content_type, "Cache-Control": "no-store"}
        # Closing on a browser that is still uploading would show it a reset, not the reason.
        if self.status == HTTPStatus.REQUEST_TIMEOUT:
            headers["Connection"] = "close"
        await start_response(send, self.status.value, headers)
        await send_body(send, body.encode())


def _language(scope: Scope) -> str:
    request = HttpRequest()
    request.COOKIES = parse_cookie(header(scope, b"cookie"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = header(scope, b"accept-language")
    return translation.get_language_from_request(request)
