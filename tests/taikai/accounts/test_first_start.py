import pytest
from django.test import Client

from taikai.accounts.first_start import adopt_events, first_start_path
from taikai.models import User
from tests.cast import NIGHT, make_event
from tests.taikai.accounts.conftest import new_account
from tournament.models import Role

pytestmark = pytest.mark.django_db


def test_the_link_creates_an_organiser_who_takes_over_the_demo(client):
    demo = make_event()
    assert client.get(first_start_path()).url == "/first-start/"
    assert client.post("/first-start/", new_account("主催")).url == "/events/"
    user = User.objects.get()
    assert (user.username, user.can_create_events, user.is_superuser) == ("主催", True, False)
    assert client.session["_auth_user_id"] == str(user.pk)
    assert demo.memberships.get(user=user).role == Role.ORGANISER


def test_the_link_works_once_even_for_a_browser_that_opened_it_earlier(client):
    path, early = first_start_path(), Client()
    early.get(path)
    client.get(path)
    client.post("/first-start/", new_account("first"))
    assert first_start_path() is None
    assert "no longer works" in Client().get(path).text
    assert "no longer works" in early.post("/first-start/", new_account("second")).text
    assert User.objects.count() == 1


def test_a_stranger_cannot_be_first(client):
    client.get(f"/first-start/{'0' * 32}/")
    assert client.post("/first-start/", new_account("stranger")).status_code == 404
    assert not User.objects.exists()
    assert "one-time link" in client.get("/sign-in/").text


def test_a_weak_password_is_refused_and_the_name_kept(client):
    client.get(first_start_path())
    page = client.post("/first-start/", new_account("kept-name", "password")).text
    assert "too common" in page
    assert 'value="kept-name"' in page
    assert not User.objects.exists()


def test_only_events_without_an_organiser_are_adopted(organiser):
    other = User.objects.create_user("other")
    theirs, orphan = make_event(organiser=other), make_event(slug="orphan")
    adopt_events(NIGHT)
    adopt_events(NIGHT)
    assert theirs.memberships.get().user == other
    assert orphan.memberships.get().user == organiser
