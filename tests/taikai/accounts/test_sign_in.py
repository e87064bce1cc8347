import pytest
from django.test import Client

from taikai.models import User
from taikai.throttle import SIGN_IN, SIGN_IN_BY_NAME
from tests.conftest import signed_in
from tests.taikai.accounts.conftest import PASSWORD


@pytest.fixture
def user(db):
    return User.objects.create_user("Haku", password=PASSWORD)


def sign_in(client, username="Haku", password=PASSWORD, path="/sign-in/"):
    return client.post(path, {"username": username, "password": password})


def is_signed_in(client):
    return "_auth_user_id" in client.session


@pytest.mark.parametrize("typed", ["Haku", "haku ", "ＨＡＫＵ"])
def test_a_name_is_found_whatever_the_phone_did_to_it(client, user, typed):
    assert sign_in(client, typed).url == "/events/"
    assert is_signed_in(client)


@pytest.mark.parametrize("typed", ["Haku", "nobody", "x" * 5000, "nul\0", ""])
def test_a_wrong_try_is_refused(client, user, typed):
    assert "errorlist" in sign_in(client, typed, "wrong").text
    assert not is_signed_in(client)


@pytest.mark.parametrize(
    ("asked", "given"), [("/e/x/desk/", "/e/x/desk/"), ("//elsewhere.invalid/", "/events/")]
)
def test_signing_in_leads_back_but_never_off_the_site(client, user, asked, given):
    assert sign_in(client, path=f"/sign-in/?next={asked}").url == given


def test_guessing_stops_for_a_while_and_for_that_name_only(client, user, clock):
    User.objects.create_user("Hatsu", password=PASSWORD)
    for _ in range(SIGN_IN_BY_NAME.tries):
        sign_in(client, "haku", "wrong")
    refused = sign_in(client)
    assert (refused.status_code, refused["Retry-After"]) == (429, "120")
    assert 'value="Haku"' in refused.text
    assert not is_signed_in(client)
    assert sign_in(Client(), "Hatsu").url == "/events/"
    clock.shift(120)
    assert sign_in(client).url == "/events/"


def test_a_known_browser_gets_in_when_the_halls_allowance_is_spent(client, user):
    sign_in(client)
    client.post("/sign-out/")
    for _ in range(SIGN_IN.tries - 1):
        SIGN_IN.spend("127.0.0.1")
    assert "Too many tries" in sign_in(Client()).text
    assert sign_in(client).url == "/events/"


def test_signing_out_takes_a_post(user):
    client = signed_in(user)
    client.get("/sign-out/")
    assert is_signed_in(client)
    assert client.post("/sign-out/").url == "/"
    assert not is_signed_in(client)


def test_a_new_password_signs_out_other_devices(user):
    here, there = signed_in(user), signed_in(user)
    new = {"new_password1": "seven circles 7p", "new_password2": "seven circles 7p"}
    assert "errorlist" in here.post("/account/", {"old_password": "wrong", **new}).text
    page = here.post("/account/", {"old_password": PASSWORD, **new}, follow=True)
    assert "Your password is changed" in page.text
    assert there.get("/account/").url == "/sign-in/?next=/account/"
    assert sign_in(there, password="seven circles 7p").url == "/events/"


def test_the_language_is_remembered(client, user):
    assert client.get("/language/ja/?next=/sign-in/").url == "/sign-in/"
    assert "ログイン" in client.get("/sign-in/").text
    assert client.get("/language/en/?next=https://elsewhere.invalid/").url == "/"
    client.get("/language/xx/")
    assert client.cookies["django_language"].value == "en"
