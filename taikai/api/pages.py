"""The API's own pages: its reference, and one's tokens."""

from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from rest_framework.exceptions import MethodNotAllowed

from taikai.api.errors import answer_error
from taikai.models import User
from taikai.models.token import Scope, Token
from tournament.models import Event
lazy from taikai.api.openapi import document  # slow to import, and seldom asked for

MAX_TOKENS = 50


class TokenForm(forms.Form):
    name = forms.CharField(
        label=pgettext_lazy("token", "Name"),
        max_length=60,
        help_text=_("What will use it, such as “Stream overlay”."),
    )
    scope = forms.ChoiceField(
        label=_("Scope"),
        choices=Scope.choices,
        initial=Scope.READ,
        widget=forms.RadioSelect(attrs={"class": "chips"}),
        help_text=_(
            "Read sees what spectators see, in your private events too. Staff also enters hands "
            "and seats players. Organiser also changes settings. A token never does more than you."
        ),
    )
    event = forms.ModelChoiceField(
        Event.objects.none(),
        label=pgettext_lazy("token", "Event"),
        required=False,
        empty_label=_("All my events"),
    )

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.user = user
        events: Any = self.fields["event"]
        mine = Event.objects.filter(memberships__user=user, deleted_at=None)
        events.queryset = mine.order_by("-date")
        events.label_from_instance = lambda event: f"{event.name} ({event.date})"

    def clean(self) -> None:
        if self.user.tokens.count() >= MAX_TOKENS:
            message = _("You can have %(limit)s tokens. Revoke one first.")
            raise forms.ValidationError(message, params={"limit": MAX_TOKENS})


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    """The secret is in this one answer, and never in a session or an address."""
    user, secret = cast(User, request.user), None
    form = TokenForm(request.POST if request.method == "POST" else None, user)
    if form.is_valid():
        secret = Token.issue(user, **form.cleaned_data, now=timezone.now())[1]
        form = TokenForm(None, user)
    context = {"form": form, "secret": secret, "tokens": user.tokens.select_related("event")}
    return render(request, "api/tokens.html", context)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    if cast(User, request.user).tokens.filter(pk=token_id).delete()[0]:
        messages.success(request, _("The token no longer works."))
    return redirect("api:tokens")


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")


@csrf_exempt
def schema(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        return answer_error(MethodNotAllowed(str(request.method)))
    return HttpResponse(document(), content_type="application/json")
