"""Who is at a table: a member of staff, or the players with that table's link."""

import json
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from taikai.access import View, actor_of, find_event, held_links, role_of, staff_view
from taikai.refusals import error_body, error_status
from taikai.throttle import TABLE_LINK
from tournament.editing import Actor
from tournament.models import AccessLink, Event, Hanchan
from tournament.refusal import Conflict, Refusal, gettext_noop

Answer = dict[str, Any]


class SignedOut(Refusal):
    def __init__(self) -> None:
        message = gettext_noop(
            "This phone is signed out, or its table link was revoked. "
            "Sign in, or scan the table's code again."
        )
        super().__init__("signed_out", message)


def linked_tables(request: HttpRequest, event: Event) -> dict[int, int]:
    """The numbers, by id, of the tables whose links this browser holds."""
    links = held_links(request, event).filter(kind=AccessLink.Kind.TABLE)
    return dict(links.values_list("table", "table__number"))


def link_actor(table_number: int) -> Actor:
    return Actor(_("Players at table %(number)s") % {"number": table_number}, is_table_link=True)


def sheet_view(view: View) -> View:
    """A staff page about one game: the view gets `(request, game)`."""

    @staff_view
    @wraps(view)
    def with_game(request: HttpRequest, event: Event, number: int, **rest: Any) -> HttpResponseBase:
        # Read with its event, so that the hands as of that version are the ones it was left with.
        game = get_object_or_404(event.games.select_related("event"), number=number)
        return view(request, game, **rest)

    return with_game


def json_view(view: Callable[..., Answer]) -> View:
    """For scripts, which cannot follow a redirect to the sign-in page: every answer is JSON."""

    @wraps(view)
    def answering(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            response = JsonResponse(view(request, **arguments))
        except SignedOut as refusal:
            response = JsonResponse(error_body(refusal), status=HTTPStatus.FORBIDDEN)
        except Refusal as refusal:
            response = JsonResponse(error_body(refusal), status=error_status(refusal))
        add_never_cache_headers(response)
        return response

    return answering


def table_json_view(view: Callable[[HttpRequest, Hanchan, Actor], Answer]) -> View:
    @json_view
    @wraps(view)
    def at_table(request: HttpRequest, slug: str, number: int) -> Answer:
        games = Hanchan.objects.select_related("event").filter(event__deleted_at=None)
        game = games.filter(event__slug=slug, number=number).first()
        actor = _actor_at(request, game.event if game else find_event(slug), game)
        if not game:
            raise unknown_game()
        if actor.is_table_link and request.method == "POST":
            TABLE_LINK.spend(str(game.uid))
        return view(request, game, actor)

    return at_table


def unknown_game() -> Conflict:
    return Conflict("unknown_game", gettext_noop("The server does not have this game."))


def json_body(request: HttpRequest) -> object:
    try:
        return json.loads(request.body)
    except ValueError, RecursionError:
        raise Refusal("malformed", gettext_noop("The request is not valid JSON.")) from None


def _actor_at(request: HttpRequest, event: Event, game: Hanchan | None) -> Actor:
    if role_of(request, event):
        return actor_of(request)
    for table_id, number in linked_tables(request, event).items():
        if not game or game.table_id == table_id:
            return link_actor(number)
    raise SignedOut
