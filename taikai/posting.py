"""What a view takes from a request to call an action."""

from datetime import datetime
from typing import TypedDict

from django.http import HttpRequest, QueryDict
from django.utils import timezone

from taikai.access import actor_of
from tournament.editing import Actor


class By(TypedDict):
    actor: Actor
    now: datetime


def by(request: HttpRequest) -> By:
    return {"actor": actor_of(request), "now": timezone.now()}


def posted(request: HttpRequest, submit: str = "") -> QueryDict | None:
    """A form's data, even if it ticks no box. `submit` tells the forms of one page apart."""
    is_sent = request.method == "POST" and (not submit or submit in request.POST)
    return request.POST if is_sent else None
