import re

import pytest
from django.test import Client

from scoring.actions.closing import close_event
from tests.taikai.organiser.conftest import BY, press, text, url
from tournament.models import AccessLink, Event

GENERAL = {"name": "Cup", "date": "2027-01-09", "time_zone": "Asia/Tokyo", "language": "en"}
RANKING = {"ranking": "best_run", "run_length": 3, "minimum_games": 2}
TIE_BREAKS = {"tie_break_0": "raw_score", "tie_break_2": "firsts", "tie_break_3": "firsts"}


@pytest.mark.parametrize(
    ("page", "typed", "stored"),
    [
        ("general", GENERAL, {"name": "Cup", "language": "en"}),
        ("ranking", RANKING | TIE_BREAKS, RANKING | {"tie_breaks": ["raw_score", "firsts"]}),
        ("table_links", {}, {"confirm_link_games": False}),
        (
            "prizes",
            {"prizes": "5,000\n\n１０", "unit": "yen"},
            {"prizes": [5000, 10], "unit": "yen"},
        ),
        ("visibility", {"visibility": "unlisted"}, {"visibility": "unlisted"}),
        ("sign_up_settings", {"sign_up_open": "on"}, {"sign_up_open": True, "capacity": None}),
        ("settlement", {"chip_value": "1,000", "stakes_rounding": 50}, {"chip_value": 1000}),
    ],
)
def test_each_page_saves_its_settings(event, organiser_client, staff_client, page, typed, stored):
    assert staff_client.post(url(page), typed).status_code == 403
    assert "Saved." in press(organiser_client, page, **typed)
    assert Event.objects.values(*stored).get() == stored


@pytest.mark.parametrize(
    ("page", "typed", "said"),
    [
        ("prizes", {"prizes": "lots"}, "“lots” is not a number"),
        ("prizes", {"prizes": "-5"}, "An amount is a whole number from 0"),
        ("ranking", RANKING | {"run_length": 0}, "Games in a run: Ensure this value"),
    ],
)
def test_a_bad_value_is_named(event, organiser_client, page, typed, said):
    assert said in press(organiser_client, page, **typed)
    assert Event.objects.get().version == event.version


def test_every_link_of_the_hub_opens_a_page(event, organiser_client):
    hub = organiser_client.get(url("settings")).text
    links = re.findall(r'<a class="card" href="([^"]+)"', hub)
    assert len(links) == 22
    assert {organiser_client.get(link).status_code for link in links} == {200}


def test_announcing_freezing_and_revealing_after_the_close(event, organiser_client):
    press(organiser_client, "announce", text="Lunch at noon")
    assert Event.objects.get().announcement == "Lunch at noon"
    press(organiser_client, "announce", text="Lunch at noon", clear="")
    assert Event.objects.get().announcement == ""
    press(organiser_client, "freeze")
    assert "The public standings are frozen." in press(organiser_client, "close")
    assert "are frozen" not in press(organiser_client, "reveal", next=url("close"))


def test_addresses_are_erased_after_the_close(event, organiser_client):
    event.players.update(email="a@example.org")
    close_event(event, **BY)
    assert "16 e-mail addresses erased." in press(organiser_client, "erase_emails")


def test_an_invitation_is_shown_until_it_is_revoked(event, organiser_client):
    press(organiser_client, "invite", role="staff")
    invite = event.links.get()
    assert invite.token in organiser_client.get(url("people")).text
    assert "Unused invitation" not in press(organiser_client, "revoke_link", invite.pk)
    assert AccessLink.objects.for_token(invite.token) is None


def test_handing_over_and_leaving(event, organiser, organiser_client, staff, staff_client):
    assert "needs an organiser" in press(organiser_client, "remove_member", organiser.pk)
    press(organiser_client, "change_role", staff.pk, role="organiser")
    assert "You have no events yet" in press(organiser_client, "remove_member", organiser.pk)
    assert "staff Organiser" in text(staff_client.get(url("people")))


def test_a_revoked_table_link_is_replaced(event, organiser_client):
    assert "Table 4" in text(organiser_client.get(url("table_links")))
    old = event.links.get(table__number=2)
    press(organiser_client, "revoke_link", old.pk)
    assert Client().get(f"/link/{old.token}/").status_code == 404
    new = event.links.valid().get(table__number=2)
    assert new.token in organiser_client.get(url("table_links")).text
