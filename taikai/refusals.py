"""Telling a person or a program why an action said no."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest
from django.utils.translation import gettext

from taikai.throttle import TooFast
from tournament.refusal import Conflict, Refusal


def explain(refusal: Refusal) -> str:
    return refusal.message(gettext)


def error_body(refusal: Refusal) -> dict[str, Any]:
    return {"error": {"code": refusal.code, "message": explain(refusal)}}


def error_status(refusal: Refusal) -> HTTPStatus:
    if isinstance(refusal, TooFast):
        return HTTPStatus.TOO_MANY_REQUESTS
    return HTTPStatus.CONFLICT if isinstance(refusal, Conflict) else HTTPStatus.UNPROCESSABLE_ENTITY


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Put a refusal on the form, which is then shown again with all that was typed."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, explain(refusal))


@contextmanager
def refusals_flashed(request: HttpRequest) -> Iterator[None]:
    """For a button that has no form to show again."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, explain(refusal))
