"""What an endpoint is handed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, cast

from django.shortcuts import get_object_or_404
from django.utils import timezone
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from taikai.api.access import Level
from taikai.api.fields import Page
from taikai.models.token import Token
from tournament.audience import Audience
from tournament.editing import Actor
from tournament.models import Event, Hanchan, Player


class Pagination(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


@dataclass
class Call:
    request: Request
    token: Token | None
    level: Level
    status: int
    as_staff: bool
    found_event: Event | None
    now: datetime = field(default_factory=timezone.now)

    @property
    def event(self) -> Event:
        return cast(Event, self.found_event)

    @property
    def audience(self) -> Audience:
        return Audience.staff(self.event) if self.as_staff else Audience.public(self.event)

    @property
    def by(self) -> dict[str, Any]:
        """The `actor` and `now` of an action."""
        return {"actor": Actor(self.request.user.get_username()), "now": self.now}

    def game(self, number: int) -> Hanchan:
        return get_object_or_404(self.event.games, number=number)

    def player(self, player_id: int) -> Player:
        return get_object_or_404(self.event.players, pk=player_id)

    def page[Row](self, rows: Any, shaped: Callable[[list[Any]], Iterable[Row]]) -> Page[Row]:
        """`shaped` gets only the rows of the page that was asked for."""
        pagination = Pagination()
        found: list[Any] = pagination.paginate_queryset(rows, self.request) or []
        return Page(**pagination.get_paginated_response(list(shaped(found))).data)
