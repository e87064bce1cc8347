"""Every route of an event's, tried by those whom it is not for and with things that are gone."""

import pytest
from django.urls import reverse

from taikai.organiser.urls import for_organisers, for_staff
from tests.cast import make_event, play_paper_game
from tests.taikai.organiser.conftest import phone_of
from tournament.models import Event

TYPED = {"role": "organiser", "name": "Test Cup", "attendance": "gone", "text": "x", "paid": ""}


def address(route, number):
    arguments = ["test-cup", *(number for _ in route.pattern.converters)]
    return reverse(f"organiser:{route.name}", args=arguments)


@pytest.mark.parametrize("who", ["player", "staff"])
def test_those_without_the_role_change_nothing(event, staff_client, who):
    client = staff_client if who == "staff" else phone_of(event.players.first())
    version = Event.objects.get().version
    for route in for_organisers + (for_staff if who == "player" else []):
        for answer in client.get(address(route, 1)), client.post(address(route, 1), TYPED):
            is_sent_away = answer.get("Location", "").startswith("/sign-in/")
            assert is_sent_away or answer.status_code in (403, 404, 405), route
    assert Event.objects.get().version == version


def test_another_events_player_or_a_huge_number_changes_nothing(event, organiser_client):
    play_paper_game(event)
    stranger = make_event(name="Other").players.last()
    versions = list(Event.objects.values_list("version"))
    for route in for_organisers + for_staff:
        for name in route.pattern.converters:
            for number in [10**30, *([stranger.pk] if name == "player_id" else [])]:
                answer = organiser_client.post(address(route, number), TYPED)
                assert answer.status_code in (302, 404), route
    assert list(Event.objects.values_list("version")) == versions
