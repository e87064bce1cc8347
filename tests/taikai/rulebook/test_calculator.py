from dataclasses import replace

import pytest
import time_machine
from django.http import Http404

from taikai.rulebook import answering
from taikai.throttle import Limit
from tests.cast import NIGHT, STAFF, refused
from tests.taikai.rulebook.pages import words
from tournament.actions.events import set_timetable
from tournament.models import Event

pytestmark = pytest.mark.django_db

PINFU = {"hand": "234m406p67899s234s", "riichi": "on"}


def ask(client, **query):
    return client.get("/calculator/", query)


def gain(client, **query):
    page = ask(client, **query)
    assert "gain" in page.context, words(page)
    return page.context["gain"]


def test_typed_tiles_give_yaku_fu_and_payments(client):
    hand = {"hand": "２３４ｍ 11z 456s", "pon": "777z", "closed_kan": "9999p", "win": "5s"}
    text = words(ask(client, **hand, dora="1m", honba=1, sticks=2))
    assert "3,900 2 han 60 fu" in text
    for line in ("Red dragon1 han", "Dora1 han", "Closed wait2 fu", "Closed kan of terminals"):
        assert line in text
    assert "The winner gains+6,200" in text


def test_a_preset_brings_its_red_fives_and_chips(client):
    assert gain(client, **PINFU) == 2000
    page = ask(client, **PINFU, preset="sendai", win_by="tsumo", situation="ippatsu", ura="8s")
    assert page.context["gain"] == 12_000
    assert page.context["step"].after.chips == (-4, 12, -4, -4)
    assert "Chips" in words(page)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (PINFU | {"dice": 7}, 3900),
        (PINFU | {"dice": 7, "preset": "wrc-2025"}, 2000),
        (PINFU | {"dice": 5, "alice": "9s1z"}, 8000),
        (PINFU | {"dice": 4, "alice": "9s1z", "reroll": 6}, 2000),
        (PINFU | {"dice": 9, "reroll": 6}, 4000),
        (PINFU | {"dice": 9, "reroll": 7}, 2000),
        (PINFU | {"dice": 9, "reroll": 7, "from": 2}, 4000),
        (PINFU | {"riichi": "", "situation": "double_riichi"}, 3900),
        (
            {"hand": "11z567m", "chi": "123s 789s", "pon": "555z", "from": 3, "win_by": "tsumo"},
            1100,
        ),
        ({"by": "han", "han": 4}, 8000),
        ({"by": "han", "han": 4, "preset": "sendai", "seat_wind": 0}, 11_600),
        ({"by": "han", "han": 6, "fu": 20, "round_wind": 2}, 12_000),
        ({"by": "han", "han": 2, "yakuman": 2, "liable": 3}, 64_000),
    ],
)
def test_values(client, query, expected):
    assert gain(client, **query) == expected


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ({"hand": "123m"}, "needs 14 tiles"),
        ({"hand": "11111m234p567s789s"}, "more than four of 1m"),
        ({"hand": "<b>"}, "“<b>” cannot be read"),
        (PINFU | {"dora": "9z"}, "cannot be read"),
        ({"hand": "234m456p67899s", "chi": "259s"}, "is no chi"),
        (PINFU | {"dice": 9}, "second roll"),
        (PINFU | {"honba": "-1"}, "Honba: Ensure"),
        (PINFU | {"preset": "nowhere"}, "one of these presets"),
        (PINFU | {"seat_wind": "9"}, "valid choice"),
        ({"hand": "1" * 999}, "at most 64"),
        ({"by": "han"}, "Enter a winning hand"),
    ],
)
def test_a_fault_is_named(client, query, fault):
    page = ask(client, **query)
    assert fault in words(page)
    assert "<b>" not in page.text
    assert "gain" not in page.context


def test_a_window_brings_its_overrides_and_its_dice(client, event):
    first, *rest = event.windows
    windows = [replace(first, overrides={"red_fives": True}), *rest]
    set_timetable(event, windows, actor=STAFF, now=NIGHT)
    asked = PINFU | {"event": event.slug}
    assert [gain(client, **asked, window=number) for number in ("", 1, 2)] == [2000, 3900, 2000]
    with_dice = [gain(client, **asked, dice=7, window=number) for number in ("", 2, 3)]
    assert with_dice == [3900, 3900, 2000]
    assert "no such window" in words(ask(client, **asked, window=5))


def test_a_program_is_told_that_dice_are_not_in_force(rf, event):
    source = answering.find_source(rf.get("/"), event=event.slug, window=1)
    with refused("dice_not_in_force"):
        answering.answer(rf.get("/"), source, {"han": 1, "fu": 30, "dice": 7})
    with pytest.raises(Http404):
        answering.find_source(rf.get("/"), event="nowhere")


def test_a_private_event_is_hidden_from_outsiders(client, staff_client, event):
    assert "Test Cup" in words(ask(client))
    Event.objects.update(visibility=Event.Visibility.PRIVATE)
    assert "Test Cup" not in words(ask(client))
    for window in ("", 99):
        assert ask(client, event=event.slug, window=window).status_code == 404
    page = ask(staff_client, event=event.slug, **PINFU)
    assert page.context["gain"] == 2000
    assert "private" in page["Cache-Control"]


@time_machine.travel(NIGHT, tick=False)
def test_questions_are_rate_limited(client, monkeypatch):
    monkeypatch.setattr(answering, "CALCULATOR", Limit("test-calculator", tries=1, seconds=60))
    assert gain(client, **PINFU) == 2000
    page = ask(client, **PINFU)
    assert (page.status_code, page["Retry-After"]) == (429, "60")
    assert "Too many tries" in words(page)
