"""What a token is worth: the lesser of its scope and its user's present role."""

from datetime import timedelta
from enum import IntEnum
from http import HTTPStatus

from django.http import Http404
from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from taikai.api.errors import Rejected
from taikai.models import User
from taikai.models.token import Token, digest_of
from tournament.models import Event
from tournament.refusal import Refusal, gettext_noop

USE_NOTED_EVERY = timedelta(hours=1)


class Level(IntEnum):
    ANYONE = 0
    READ = 1
    STAFF = 2
    ORGANISER = 3


class BearerToken(BaseAuthentication):
    """Cookies never authorise a write, so there is no request to forge."""

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() not in ("bearer", "token"):  # a proxy may send its own Basic
            return None
        tokens = Token.objects.select_related("user").filter(user__is_active=True)
        token = tokens.filter(digest=digest_of(secret.strip())).first()
        if not token:
            message = gettext_noop("That token is unknown, or was revoked.")
            raise Rejected(HTTPStatus.UNAUTHORIZED, Refusal("bad_token", message))
        now = timezone.now()
        if not token.used_at or now - token.used_at > USE_NOTED_EVERY:
            Token.objects.filter(pk=token.pk).update(used_at=now)
        return token.user, token


def level_of(token: Token | None, event: Event | None) -> Level:
    """Outside any event, the scope alone."""
    if not token:
        return Level.ANYONE
    scope = Level[token.scope.upper()]
    if not event:
        return scope
    if token.event_id not in (None, event.pk):
        return Level.ANYONE
    role = event.memberships.filter(user=token.user_id).values_list("role", flat=True).first()
    return min(scope, Level[role.upper()]) if role else Level.ANYONE


def check_access(
    needed: Level, level: Level, token: Token | None, event: Event | None, *, watches: bool
) -> None:
    """`watches` says whether the browser's own session opens the event's pages."""
    if event and not level and not watches:
        raise Http404
    if level >= needed:
        return
    if not token:
        message = gettext_noop("Send a token in the header “Authorization: Bearer TOKEN”.")
        raise Rejected(HTTPStatus.UNAUTHORIZED, Refusal("token_required", message))
    raise forbidden(needed)


def forbidden(needed: Level) -> Rejected:
    message = gettext_noop("This needs a token with the scope “%(scope)s”, and a role to match.")
    return Rejected(HTTPStatus.FORBIDDEN, Refusal("forbidden", message, scope=needed.name.lower()))
