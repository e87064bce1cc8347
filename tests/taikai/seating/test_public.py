from hashlib import sha256

import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test.utils import CaptureQueriesContext

from tests.cast import NOBODY_TENPAI, TO_LAST_HAND, at, enter, make_event
from tests.taikai.seating.pages import url, words
from tests.tournament.seating.floor import (
    BY,
    club,
    finish,
    later,
    plan,
    propose,
    start,
    start_next,
    tournament,
)
from tournament.actions.clock import set_extra_time
from tournament.actions.overrides import redraw
from tournament.actions.settings import change_settings
from tournament.models import Event

pytestmark = pytest.mark.django_db


@pytest.fixture
def tag(rf):
    def rendered(name, subject):
        subject.refresh_from_db()
        template = Template(f"{{% load seating %}}{{% {name} subject %}}")
        return words(template.render(RequestContext(rf.get("/"), {"subject": subject})))

    return rendered


def test_the_status_names_the_wait_and_keeps_the_table_back_in_a_freeze(tag, event):
    games = start(event)
    assert tag("seating_status", event) == ""
    enter(games[2], *TO_LAST_HAND)
    finish(games[0])
    assert "Waiting for table 3 (South 4)" in tag("seating_status", event)
    Event.objects.update(frozen_in=1)
    assert "Waiting for the next table to finish at most" in tag("seating_status", event)
    assert "(South 4)" in tag("seating_panel", event)


def test_the_status_says_when_games_can_start_and_is_silent_after_the_end(tag, clock):
    event = make_event(players=5)
    clock.move_to(at(1, 21))
    bye = event.players.get(pk=propose(event, at(1, 21)).byes[0])
    assert "Games can start from" in tag("seating_status", event)
    assert f"Bye {bye.name}" in tag("seating_status", event)
    clock.move_to(at(2, 22))
    assert tag("seating_status", event) == ""
    assert "Start 1 table" not in tag("seating_panel", event)


def test_the_round_clock(tag):
    rolling, event = club(4), tournament(40, name="Fixed")
    assert tag("round_clock", rolling) == tag("round_clock", start(rolling)[0]) == ""
    change_settings(event, {"round_minutes": 60}, **BY)
    plan(event, 1)
    assert tag("round_clock", event) == ""
    assert tag("seating_status", event) == "Next: round 1 Find your table"
    game, other, *_ = start_next(event)
    set_extra_time(other, 3, **BY)
    assert tag("round_clock", event) == "Round 1 Time is up. Finish this hand. Table 2"
    enter(game, NOBODY_TENPAI, now=later(61))
    assert "The last hand has been played" in tag("round_clock", game)


def test_the_log_shows_what_it_takes_to_repeat_a_draw(client):
    event = club(5)
    bye = redraw(propose(event, seed=123456), seed=654321, **BY).byes[0]
    page = words(client.get(url("draws", event)))
    assert page.index("Redrawn by staff") < page.index("Seed 654321") < page.index("Seed 123456")
    for number, player in enumerate(event.players.all(), 1):
        ticket = sha256(f"654321:{number}".encode()).hexdigest()[:8]
        assert f"{player.name}{' Bye' * (player.pk == bye)} {number} {ticket}" in page
        assert (f"printf 654321:{number} | sha256sum" in page) == (player.pk == bye)


def test_the_quality_panel_counts_what_is_planned_or_only_what_was_played(client):
    event = tournament(4)
    assert "Nobody has met yet" in words(client.get(url("quality", event)))
    plan(event, 3)
    start_next(event)
    assert "Repeats 12" in words(client.get(url("quality", event)))
    assert "Repeats 0" in words(client.get(url("quality", event), {"of": "played"}))


def test_the_schedule_opens_at_the_round_in_play(client):
    event = tournament(8)
    plan(event, 3)
    finish(*start_next(event))
    start_next(event)
    assert "Round 2 Whole" in words(client.get(url("schedule", event), {"round": "x"}))
    assert "Round 3 Whole" in words(client.get(url("schedule", event), {"round": 3}))
    page = words(client.get(url("public", event)))
    assert page.index("In play") < page.index("Next: round 3")


def halfway(size, is_rolling, organiser):
    event = (club if is_rolling else tournament)(size, organiser=organiser, name=f"Cup {size}")
    if not is_rolling:
        plan(event, 2)
    finish((start if is_rolling else start_next)(event)[0])
    propose(event)
    return event


@pytest.mark.parametrize("is_rolling", [True, False])
def test_no_page_takes_more_queries_in_a_larger_event(organiser, organiser_client, is_rolling):
    events = [halfway(size, is_rolling, organiser) for size in (9, 129)]
    for name in ("board", "public", "schedule", "draws", "quality"):
        counts = []
        for event in events:
            with CaptureQueriesContext(connection) as queries:
                assert event.name in words(organiser_client.get(url(name, event)))
            counts.append(len(queries))
        assert counts[0] == counts[1], name
