import pytest
from django.core.management import CommandError

from tests.taikai.operations.conftest import run


def test_a_reset_password_works_and_ends_old_sessions(organiser, organiser_client, client):
    password = run("reset_password", "Organiser").splitlines()[0].split()[-1]
    assert client.login(username="organiser", password=password)
    assert organiser_client.get("/account/").url.startswith("/sign-in/")


def test_a_forgotten_name_gets_the_list_of_accounts(staff):
    with pytest.raises(CommandError, match="accounts: organiser, staff"):
        run("reset_password")


def test_without_accounts_the_first_link_is_suggested(db):
    with pytest.raises(CommandError, match="prints a link"):
        run("reset_password", "anyone")


@pytest.mark.parametrize(("options", "allowed"), [([], True), (["--revoke"], False)])
def test_the_operator_says_who_creates_events(staff, options, allowed):
    run("allow_events", "staff")
    run("allow_events", "staff", *options)
    staff.refresh_from_db()
    assert staff.can_create_events is allowed
