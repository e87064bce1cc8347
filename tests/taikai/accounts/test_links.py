import pytest
from django.test import Client
from django.urls import reverse

from taikai.accounts.forms import NewAccountForm
from taikai.models import User
from tests.cast import NIGHT, STAFF, refused
from tests.conftest import signed_in
from tests.taikai.accounts.conftest import new_account
from tournament.actions.links import create_invite, link_for_player, link_for_table, revoke_link
from tournament.models import Role

BY = {"actor": STAFF, "now": NIGHT}


def path_of(link):
    return reverse("accounts:open_link", args=[link.token])


@pytest.fixture
def invite(event):
    return create_invite(event, Role.STAFF, **BY)


def test_links_are_remembered_with_the_latest_last(client, event):
    table = link_for_table(event.tables.get_or_create(number=3)[0], **BY)
    player = link_for_player(event.players.first(), **BY)
    client.get(path_of(table))
    assert client.get(path_of(player)).url == "/e/test-cup/me/"
    opened = client.get(path_of(table))
    assert opened.url == "/e/test-cup/table/3/"
    assert opened["Referrer-Policy"] == "same-origin"
    assert "no-store" in opened["Cache-Control"]
    assert client.session["links"] == [player.nonce, table.nonce]


def test_a_revoked_or_mangled_link_opens_nothing_and_is_not_repeated(client, event):
    link = link_for_player(event.players.first(), **BY)
    assert "no longer works" in client.get(f"/link/{link.token[:-1]}/").text
    revoke_link(link, **BY)
    page = client.get(path_of(link)).text
    assert "no longer works" in page
    assert link.nonce not in page
    assert "links" not in client.session


def test_an_invitation_makes_one_account_that_cannot_create_events(client, event, invite):
    late = Client()
    late.get(path_of(invite))
    assert "Test Cup" in client.get(path_of(invite), follow=True).text
    assert "links" not in client.session
    assert client.post("/invitation/", new_account("helper")).url == "/e/test-cup/desk/"
    member = event.memberships.get(user__username="helper")
    assert (member.role, member.user.can_create_events) == (Role.STAFF, False)
    assert "no longer works" in late.post("/invitation/", new_account("late")).text
    assert not User.objects.filter(username="late").exists()


def test_an_existing_account_accepts_by_a_button(event, invite):
    user = User.objects.create_user("regular")
    client = signed_in(user)
    assert "Accept the invitation" in client.get(path_of(invite), follow=True).text
    assert not user.memberships.exists()
    client.post("/invitation/")
    assert user.memberships.get().role == Role.STAFF


def test_nobody_makes_an_account_without_an_invitation(client, invite):
    client.post("/invitation/", new_account("stranger"))
    assert not User.objects.filter(username="stranger").exists()


def test_a_taken_name_leaves_the_invitation_open(client, invite):
    client.get(path_of(invite))
    assert "already exists" in client.post("/invitation/", new_account("Organiser")).text
    assert client.post("/invitation/", new_account("helper")).url == "/e/test-cup/desk/"


def test_a_name_taken_at_the_last_moment_is_refused(db):
    form = NewAccountForm(new_account("twice"))
    assert form.is_valid()
    User.objects.create_user("twice")
    with refused("username_taken"):
        form.create()
