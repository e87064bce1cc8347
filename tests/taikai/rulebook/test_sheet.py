import re
from dataclasses import replace
from typing import get_args

import pytest

from scoring.engine.tiles.yaku import _HAN
from taikai.rulebook import yaku_list
from tests.cast import NIGHT, STAFF, make_event
from tests.taikai.rulebook.pages import words
from tournament.actions.events import set_rules, set_timetable
from tournament.actions.settings import change_settings
from tournament.models import Event
from tournament.rules import PRESETS, SETTINGS
from tournament.rules.names import YAKU
from tournament.rules.ruleset import LocalYaku
from tournament.rules.wording import OTHERWISE
from tournament.rules.wording.sentences import SENTENCES

pytestmark = pytest.mark.django_db


def sheet(client, language="en"):
    return words(client.get("/e/test-cup/rules/", headers={"accept-language": language}))


def missing(text, *clauses):
    return [clause for clause in clauses if clause not in text]


def test_the_marathon_sheet(client, event):
    assert not missing(
        sheet(client),
        "Sat 9 Jan, 22:00 · 14 h Normal rules",
        "Sun 10 Jan, 20:00 · 2 h Points ×4",
        "9Wareme",
        "1 40,000 gil",
        "a lottery among all of them",
        "A wait lasts at most 15 minutes.†",
        "Everyone starts on 25,000.",
        "The oka for first place is 20.",
        "The uma is +10 / +5 / −5 / −10.",
        "Points +42+4−15−31",
        "busts the player at once",
        "worth 2 fu.A win",
        "Renhou is a baiman.",
        "A chombo costs 4,000 to each other player.",
        "False chi, pon or kan1,000-point fine",
        "Swap-callingDead hand†",
        "There are no abortive draws.",
        "A robbed kan therefore adds no dora.",
        "An Alice tile gives",
    )


def test_the_sendai_sheet(client):
    make_event(Event.Format.CLUB)
    text = sheet(client)
    assert not missing(
        text,
        "Two or three players may ron one tile.",
        "Only these abort a hand: Nine terminals, Four winds, Four kans.",
        "Chips for each yakuman by ron, counted ones too, on top of the others: 12.†",
        "Paarenchan, a yakuman",
        "worth 4 fu.†",
        "A chombo adds no honba.",
        "among those who have sat out least",
    )
    assert missing(text, "Timetable", "Alice", "gil") == ["Timetable", "Alice", "gil"]


def test_a_changed_setting_is_no_longer_an_assumption(client, event):
    assert not missing(sheet(client), "adds 300 to a win, split three ways on a tsumo.†")
    changes = {"honba_value": 1500, "renhou": "none", "dice_5": "none"}
    set_rules(event, event.ruleset.overridden(changes), actor=STAFF, now=NIGHT)
    change_settings(event, {"wait_minutes": 10}, actor=STAFF, now=NIGHT)
    text = sheet(client)
    assert re.search(r"adds 1,500 to a win, split three ways on a tsumo\.[^†]", text)
    assert re.search(r"at most 10 minutes\.[^†]", text)
    assert "with the organiser's changes" in text
    assert "Renhou is a non-dealer" not in text
    assert "Alice" not in text


def test_a_windows_overrides_are_in_the_timetable(client, event):
    first, *rest = event.windows
    windows = [replace(first, overrides={"length": "east", "uma": [0, 0, 0, 0]}), *rest]
    set_timetable(event, windows, actor=STAFF, now=NIGHT)
    assert "Game length: East onlyUma: 0 / 0 / 0 / 0" in sheet(client)


def test_a_tournaments_ranking_and_clock(client):
    event = make_event(Event.Format.TOURNAMENT)
    settings = {"ranking": "best_run", "tie_breaks": ["firsts"], "round_minutes": 75}
    change_settings(event, settings | {"time_up": "one_more"}, actor=STAFF, now=NIGHT)
    text = sheet(client)
    assert not missing(text, "best 4 games", "order: Most first places", "75 minutes", "one more")
    assert "lottery" not in text


@pytest.mark.parametrize("preset", PRESETS)
def test_the_japanese_sheet_has_no_english_sentence(client, preset):
    make_event(preset=preset, players=4)
    assert not re.findall(r"[A-Za-z]+ [a-z]+ ", sheet(client, "ja"))


def test_every_value_of_every_setting_has_its_sentence():
    in_tables = ("offence_", "dice_")
    unsaid = {name for name in SETTINGS if name not in SENTENCES and not name.startswith(in_tables)}
    assert unsaid == {"target_score", "chombo_payment", "chombo_penalty"}  # named by others
    gaps = {
        (name, value)
        for name, said in SENTENCES.items()
        if OTHERWISE not in said and SETTINGS[name].kind != "choices"
        for value in SETTINGS[name].choices or (True, False)
        if value not in said
    }
    assert gaps == {("chips", False)}


def test_the_list_of_yaku_agrees_with_the_engine():
    listed = {code: han for han, codes in yaku_list.ORDINARY.items() for code in codes.split()}
    assert {code: listed[code] for code in _HAN} == {code: han for code, (han, _) in _HAN.items()}
    assert {c for c, (closed, opened) in _HAN.items() if 0 < opened < closed} == (
        yaku_list.LESS_WHEN_OPEN
    )
    assert {c for c, (_, opened) in _HAN.items() if not opened} == yaku_list.CLOSED_ONLY & set(_HAN)
    assert set(get_args(LocalYaku)) == yaku_list.LOCAL
    waits = {"kokushi_13", "suuankou_tanki", "chuuren_9"}
    said_elsewhere = {"nagashi", "renhou", "dora", "ura", "red", "alice"}
    assert set(YAKU) - {*listed, *yaku_list.YAKUMAN.split()} == waits | said_elsewhere
