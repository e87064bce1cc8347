"""The entry screen, reached by its table or by its game."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render, resolve_url
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from scoring.actions.access import latest_game_at
from scoring.engine import legal_choices
from scoring.sheet import terms_of
from taikai.access import actor_of, find_event, role_of
from taikai.staff.access import link_actor, linked_tables, sheet_view
from taikai.staff.snapshot import snapshot
from taikai.staff.words import entry_words
from tournament.editing import Actor
from tournament.models import Event, Hanchan, Role


@require_safe
@never_cache
@ensure_csrf_cookie
def table(request: HttpRequest, slug: str, table_number: int) -> HttpResponse:
    event = find_event(slug)
    if role := role_of(request, event):
        actor = actor_of(request)
        request.is_organiser = role == Role.ORGANISER  # type: ignore[attr-defined]
    elif table_number in linked_tables(request, event).values():
        actor = link_actor(table_number)
    elif request.user.is_authenticated:
        raise PermissionDenied
    else:
        return redirect_to_login(request.get_full_path())
    found = get_object_or_404(event.tables, number=table_number)
    with timezone.override(event.zone):
        if latest := latest_game_at(found.pk):
            return entry_screen(request, latest, actor, follows_table=True)
        context = {"event": event, "table": found, "is_staff": bool(role)}
        return render(request, "staff/no_game.html", context | {"config": outbox_config(event)})


@require_safe
@ensure_csrf_cookie
@sheet_view
def game(request: HttpRequest, game: Hanchan) -> HttpResponse:
    return entry_screen(request, game, actor_of(request))


def entry_screen(request: HttpRequest, game: Hanchan, actor: Actor, **more: Any) -> HttpResponse:
    shown, is_staff = snapshot(game, actor), not actor.is_table_link
    config = outbox_config(game.event) | more
    config |= {
        "number": game.number,
        "is_staff": is_staff,
        "seating_url": reverse("seating:board", args=[game.event.slug]),
        "choices": legal_choices(terms_of(game)),
        "snapshot": shown,
    }
    context = {
        "event": game.event,
        "game": game,
        "is_staff": is_staff,
        "seats": [{"name": name, "score": 0} for name in shown["names"]],
        "config": config,
    }
    return render(request, "staff/entry.html", context)


def outbox_config(event: Event) -> dict[str, Any]:
    """Enough for a page to send what this phone still holds, for any game of the event."""
    return {
        "slug": event.slug,
        "epoch": str(event.epoch),
        "games_url": reverse("staff:games", args=[event.slug]),
        "receipts_url": reverse("staff:receipts", args=[event.slug]),
        "sign_in_url": resolve_url(settings.LOGIN_URL),
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
        "words": entry_words(),
    }
