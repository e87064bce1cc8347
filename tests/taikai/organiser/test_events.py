from datetime import date

import pytest

from tests.taikai.organiser.conftest import press, text, url
from tournament.models import Event

NEW = {
    "format": "club",
    "name": "Friday",
    "day": "2027-02-05",
    "time_zone": "Europe/London",
    "preset": "sendai",
    "fair_lottery": "True",
    "names": "Aki\r\n\r\n Ben \r\nCho\r\nDai",
    "present": "on",
}


def test_creating_leads_to_a_desk_with_a_checklist(organiser_client):
    page = organiser_client.post("/events/new/", NEW, follow=True)
    event = Event.objects.get()
    assert page.redirect_chain == [("/e/friday/desk/", 302)]
    assert "Before the first game" in text(page)
    assert (event.preset, event.fair_lottery, event.timetable) == ("sendai", True, [])
    assert [player.name for player in event.players.free()] == ["Aki", "Ben", "Cho", "Dai"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"slug": "test-cup"}, "Another event has the address “test-cup”"),
        ({"names": "Aki\nＡＫＩ"}, "“ＡＫＩ” looks like a duplicate of “Aki”"),
    ],
)
def test_a_refusal_leaves_no_event_and_keeps_the_names(event, organiser_client, change, said):
    page = text(organiser_client.post("/events/new/", NEW | change))
    assert said in page
    assert "Aki" in page
    assert list(Event.objects.all()) == [event]


def test_a_copy_offers_the_same_players_and_moves_the_timetable(event, organiser_client):
    assert "Player 16" in text(organiser_client.get("/events/new/?copy=test-cup"))
    data = {"name": "Again", "day": "2027-06-05", "time_zone": "Asia/Tokyo", "names": "Aki"}
    organiser_client.post("/events/new/?copy=test-cup", data)
    copy = Event.objects.get(slug="again")
    assert copy.windows[0].starts_at.astimezone(copy.zone).date() == date(2027, 6, 5)
    assert copy.players.get().attendance == "expected"


def test_staff_can_neither_create_nor_copy_nor_restore(staff, staff_client):
    assert "New event" not in text(staff_client.get("/events/"))
    assert staff_client.post("/events/new/", NEW).status_code == 403
    staff.can_create_events = True
    staff.save()
    assert staff_client.get("/events/new/?copy=test-cup").status_code == 404
    assert staff_client.post(url("restore")).status_code == 404
    assert Event.objects.count() == 1


def test_a_deleted_event_is_gone_for_all_but_can_be_restored(organiser_client, staff_client):
    assert "To delete the event, type its name" in press(organiser_client, "delete", name="Test")
    assert "Restore" in press(organiser_client, "delete", name="Test Cup")
    assert "Test Cup" not in text(staff_client.get("/events/"))
    assert staff_client.get(url("desk")).status_code == 404
    assert "Nothing needs attention" in press(organiser_client, "restore")
