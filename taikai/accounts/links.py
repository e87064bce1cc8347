"""Opening a link. It moves into the session at once, so no page has a token in its address."""

from datetime import datetime
from http import HTTPStatus

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from taikai.access import LINKS_IN_SESSION
from taikai.accounts.forms import NewAccountForm
from taikai.accounts.sign_in import signed_in
from taikai.models import User
from taikai.refusals import refusals_flashed, refusals_on
from tournament.actions.links import accept_invite
from tournament.editing import Actor
from tournament.models import AccessLink

INVITE_IN_SESSION = "invite"
MAX_HELD_LINKS = 100


@never_cache
@require_safe
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    link = AccessLink.objects.for_token(token)
    if link is None:
        return dead_link()
    if link.kind == AccessLink.Kind.INVITE:
        request.session[INVITE_IN_SESSION] = link.nonce
        return redirect("accounts:invitation")
    held = request.session.get(LINKS_IN_SESSION, [])
    others = [nonce for nonce in held if nonce != link.nonce]
    request.session[LINKS_IN_SESSION] = [*others, link.nonce][-MAX_HELD_LINKS:]
    if link.table:
        return redirect("staff:table", link.event.slug, link.table.number)
    return redirect("public:me", link.event.slug)


@never_cache
def invitation(request: HttpRequest) -> HttpResponse:
    nonce = request.session.get(INVITE_IN_SESSION, "")
    invite = AccessLink.objects.valid().filter(nonce=nonce).first()
    if invite is None:
        return dead_link()
    desk = reverse("organiser:desk", args=[invite.event.slug])
    form = NewAccountForm()
    if request.method == "POST" and isinstance(request.user, User):
        with refusals_flashed(request):
            _join(request, invite, request.user, timezone.now())
        return redirect(desk)
    if request.method == "POST" and (form := NewAccountForm(request.POST)).is_valid():
        # One transaction, so that losing the race for an invitation leaves no account behind.
        with refusals_on(form), transaction.atomic():
            user = form.create()
            _join(request, invite, user, timezone.now())
            return signed_in(request, user, desk)
    return render(request, "accounts/invitation.html", {"invite": invite, "form": form})


def dead_link() -> HttpResponse:
    # Rendered without the request, whose address the language switch would repeat.
    return render(None, "accounts/dead_link.html", status=HTTPStatus.NOT_FOUND)


def _join(request: HttpRequest, invite: AccessLink, user: User, now: datetime) -> None:
    accept_invite(invite, user.pk, actor=Actor(user.username), now=now)
    del request.session[INVITE_IN_SESSION]
    messages.success(request, _("Welcome to %(event)s.") % {"event": invite.event.name})
