"""The first account. Its link is printed by `serve`, and works only while there is no account."""

from datetime import datetime

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from taikai.accounts.forms import NewAccountForm
from taikai.accounts.links import dead_link
from taikai.accounts.sign_in import signed_in
from taikai.models import User
from taikai.refusals import refusals_on
from tournament.editing import SYSTEM, editing
from tournament.models import ChangeKind, Event, Role

TOKEN_IN_SESSION = "first_start"


def first_start_path() -> str | None:
    return None if User.objects.exists() else reverse("accounts:first_start", args=[_token()])


def adopt_events(now: datetime) -> None:
    """Make the first account organiser of every event that has none, such as the demo's."""
    user = User.objects.order_by("pk").first()
    if user is None:
        return
    for event in Event.objects.exclude(memberships__role=Role.ORGANISER):
        with editing(event, SYSTEM, now, if_closed=True) as edit:
            event.memberships.update_or_create(user=user, defaults={"role": Role.ORGANISER})
            joined = {"name": user.username, "role": Role.ORGANISER}
            edit.record(ChangeKind.PEOPLE_CHANGED, after=joined, keeps_standings=True)


@never_cache
@require_safe
def open_first_link(request: HttpRequest, token: str) -> HttpResponse:
    if not _opens(token):
        return dead_link()
    request.session[TOKEN_IN_SESSION] = token
    return redirect("accounts:first_account")


@never_cache
def first_account(request: HttpRequest) -> HttpResponse:
    if not _opens(request.session.get(TOKEN_IN_SESSION, "")):
        return dead_link()
    form = NewAccountForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            user = form.create(can_create_events=True)
            adopt_events(timezone.now())
            del request.session[TOKEN_IN_SESSION]
            return signed_in(request, user, reverse("organiser:events"))
    return render(request, "accounts/first_account.html", {"form": form})


def _token() -> str:
    return salted_hmac("first-start", "", algorithm="sha256").hexdigest()[:32]


def _opens(token: str) -> bool:
    return constant_time_compare(token, _token()) and not User.objects.exists()
