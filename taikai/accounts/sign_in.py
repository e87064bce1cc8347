from http import HTTPStatus
from urllib.parse import quote

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render, resolve_url
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from taikai.accounts.forms import NewPasswordForm, SignInForm
from taikai.models import User
from taikai.refusals import explain
from taikai.throttle import SIGN_IN, SIGN_IN_BY_NAME, TooFast, address_of, throttle

# Names the account that this browser last signed in to.
KNOWN_BROWSER = "known_browser"
KNOWN_FOR_SECONDS = 365 * 24 * 60 * 60


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request)
    if request.method == "POST":
        form = SignInForm(request, request.POST)
        typed = form.fields["username"].to_python(request.POST.get("username")) or ""
        try:
            _spend_try(request, typed.casefold())
        except TooFast as refusal:
            return _wait(request, typed, refusal)
        if form.is_valid():
            return signed_in(request, form.get_user(), _next_page(request))
    context = {"form": form, "no_accounts": not User.objects.exists()}
    return render(request, "accounts/sign_in.html", context)


def signed_in(request: HttpRequest, user: User, then: str) -> HttpResponse:
    login(request, user)
    response = HttpResponseRedirect(then)
    response.set_signed_cookie(
        KNOWN_BROWSER,
        quote(user.username.casefold()),
        max_age=KNOWN_FOR_SECONDS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    form = NewPasswordForm(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is changed. Other devices are signed out."))
        return redirect("accounts:account")
    return render(request, "accounts/account.html", {"form": form})


def _spend_try(request: HttpRequest, username: str) -> None:
    """A browser that has signed in before has its own allowance, which guessers cannot drain."""
    if request.get_signed_cookie(KNOWN_BROWSER, None) == quote(username):
        SIGN_IN_BY_NAME.spend(KNOWN_BROWSER, username)
    else:
        SIGN_IN_BY_NAME.spend(address_of(request), username)
        throttle(request, SIGN_IN)


def _wait(request: HttpRequest, username: str, refusal: TooFast) -> HttpResponse:
    # Unbound, because showing a bound form would check the password after all.
    form = SignInForm(request, initial={"username": username})
    context = {"form": form, "problem": explain(refusal)}
    response = render(request, "accounts/sign_in.html", context)
    response.status_code = HTTPStatus.TOO_MANY_REQUESTS
    response["Retry-After"] = refusal.seconds
    return response


def _next_page(request: HttpRequest) -> str:
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(asked, None)
    return asked if is_ours else resolve_url(settings.LOGIN_REDIRECT_URL)
