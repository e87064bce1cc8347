import re

import pytest

from taikai.api import pages
from taikai.models.token import Token
from tests.cast import make_event
from tests.taikai.api.caller import Caller
from tournament.models import Event

PAGE = "/account/tokens/"
NEW_EVENT = {"name": "Spring Cup", "date": "2027-04-01", "time_zone": "Asia/Tokyo"}


def test_a_token_is_shown_once_kept_as_a_hash_and_revoked(organiser_client, event):
    page = organiser_client.post(PAGE, {"name": "Overlay", "scope": "staff", "event": event.pk})
    [secret] = re.findall(r"taikai_[\w-]{43}", page.text)
    assert "no-store" in page["Cache-Control"]
    assert secret not in organiser_client.get(PAGE).text + str(Token.objects.values().get())
    caller = Caller(secret)
    expected = {"user": "organiser", "name": "Overlay", "scope": "staff", "event": "test-cup"}
    assert caller.get("/token/") == expected
    assert "Last used" in organiser_client.get(PAGE).text
    organiser_client.post(f"{PAGE}{Token.objects.get().pk}/revoke/")
    assert caller.refusal("GET", "standings/") == (401, "bad_token")


def test_others_tokens_and_events_are_out_of_reach(staff_client, as_organiser):
    staff_client.post(f"{PAGE}{Token.objects.get().pk}/revoke/")
    other = make_event(name="Other Cup", players=4)
    page = staff_client.post(PAGE, {"name": "Mine", "scope": "read", "event": other.pk})
    assert list(page.context["form"].errors) == ["event"]
    assert Token.objects.get().user.username == "organiser"


def test_the_number_of_tokens_is_limited(organiser_client, as_organiser, monkeypatch):
    monkeypatch.setattr(pages, "MAX_TOKENS", 1)
    page = organiser_client.post(PAGE, {"name": "Second", "scope": "read"})
    assert "Revoke one first" in page.text
    assert Token.objects.count() == 1


def test_a_token_follows_its_users_present_role(as_organiser, organiser, event):
    event.memberships.update(role="staff")
    assert as_organiser.refusal("PUT", "freeze/", on=True) == (403, "forbidden")
    assert as_organiser.get("log/")["count"] == 2
    event.memberships.all().delete()
    assert as_organiser.refusal("GET", "log/") == (403, "forbidden")
    organiser.is_active = False
    organiser.save()
    assert as_organiser.refusal("GET", "/token/") == (401, "bad_token")


def test_only_those_who_may_create_events_do(as_organiser, organiser, staff, event):
    for caller in (Caller.of(staff, "organiser"), Caller.of(organiser, "organiser", event)):
        assert caller.refusal("POST", "/events/", **NEW_EVENT) == (403, "forbidden")
    created = as_organiser.post("/events/", **NEW_EVENT)
    assert (created["slug"], created["prizes"]) == ("spring-cup", [40000, 30000, 20000])
    assert Event.objects.get(slug="spring-cup").memberships.get().user == organiser


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_the_list_holds_only_listed_events_and_ones_own(anyone, organiser, event, visibility):
    other = make_event(name="Other Cup", players=4, organiser=organiser)
    Event.objects.update(visibility=visibility)
    assert anyone.rows("/events/") == []
    assert len(Caller.of(organiser, "read").rows("/events/")) == 2
    [only] = Caller.of(organiser, "read", other).rows("/events/")
    assert only["slug"] == "other-cup"


def test_e_mail_addresses_are_for_organisers_only(anyone, as_staff, as_organiser, organiser):
    as_organiser.put("sign-up/", is_open=True, capacity=16)
    player = anyone.post("sign-up/", name="Newcomer", email="new@example.org", agreed=True)
    assert player["attendance"] == "waitlisted"
    assert anyone.refusal("GET", f"players/{player['id']}/") == (404, "not_found")
    assert as_staff.post(f"players/{player['id']}/admit/")["attendance"] == "expected"
    assert as_organiser.rows("entrants/")[-1]["email"] == "new@example.org"
    for caller in (as_staff, Caller.of(organiser, "staff")):
        seen = [caller.get(address) for address in ("entrants/", "players/", "log/")]
        assert "example.org" not in str(seen)
        assert caller.refusal("PATCH", f"players/{player['id']}/", email="") == (403, "forbidden")
    assert as_organiser.delete("emails/") == {"changed": 1}
