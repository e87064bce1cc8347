from dataclasses import replace

import pytest

from tests.cast import NIGHT, STAFF, play_paper_game
from tests.taikai.rulebook.pages import edit, submit, words
from tournament.actions.events import set_rules, set_timetable
from tournament.regulation import Regulation
from tournament.rules import PRESETS

FORM = "/e/test-cup/manage/rules/"


def stored(event):
    event.refresh_from_db()
    return event.ruleset


def rows(response):
    sections = response.context["form"].sections()
    return {row.field.name: row for section in sections for row in section.rows}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_passes_through_the_form_unchanged(organiser_client, event, preset):
    page = organiser_client.get(FORM, {"preset": preset})
    assert not any(row.was for row in rows(page).values())
    assert stored(event) == PRESETS["marathon"].rules
    submit(organiser_client, page)
    assert (stored(event), event.preset) == (PRESETS[preset].rules, preset)


def test_each_kind_of_setting_is_saved_and_marked(organiser_client, event):
    typed = {"start_score": "３０,０００", "uma_0": "+30", "uma_3": "▲30", "kiriage": "False"}
    page = edit(organiser_client, FORM, **typed, max_winners="2", pao=None, aborts=["four_winds"])
    changes = {"start_score": 30000, "uma": (30, 5, -5, -30), "kiriage": False, "max_winners": 2}
    changes |= {"pao": (), "aborts": ("four_winds",)}
    assert stored(event) == PRESETS["marathon"].rules.overridden(changes)
    assert {name for name, row in rows(page).items() if row.was} == set(changes)
    assert "24-hour marathon: +10 / +5 / −5 / −10" in words(page)


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ({"uma_0": "11"}, "uma", "add up to zero"),
        ({"uma_1": ""}, "uma", "required"),
        ({"start_score": "31000"}, "return_score", "cannot be below"),
        ({"honba_value": "250"}, "honba_value", "300"),
        ({"start_score": "lots"}, "start_score", "not a number"),
        ({"bust": "never", "short_riichi": "void", "bust_bonus": "5"}, "bust_bonus", "no bust"),
    ],
)
def test_a_fault_is_refused_at_its_field(organiser_client, event, typed, field, message):
    page = edit(organiser_client, FORM, noten_total="6,000", **typed)
    assert list(page.context["form"].errors) == [field]
    assert message in page.context["form"].errors[field][0]
    assert rows(page)[field].shown
    assert 'value="6,000"' in page.text
    assert stored(event) == PRESETS["marathon"].rules


def test_checking_settles_the_example_without_saving(organiser_client, event):
    page = organiser_client.get(FORM)
    assert [seat.points for seat in page.context["settlement"].seats] == [420, 40, -150, -310]
    assert not rows(page)["chip_red"].shown
    scores = {"example-0": "60000", "example-1": "30000", "example-2": "11600"}
    page = submit(organiser_client, page, check="", chips="True", rounding="tenths", **scores)
    assert [seat.points for seat in page.context["settlement"].seats] == [600, 50, -234, -416]
    assert rows(page)["chip_red"].shown
    assert not stored(event).chips


def test_a_bad_example_score_does_not_stop_saving(organiser_client, event):
    page = edit(organiser_client, FORM, check="", chips="True", **{"example-0": "150"})
    assert "multiple of step size 100" in words(page)
    submit(organiser_client, page)
    assert stored(event).chips


def test_a_clash_with_a_window_names_the_window(organiser_client, event):
    first, *rest = event.windows
    windows = [replace(first, overrides={"bust_bonus": 10}), *rest]
    set_timetable(event, windows, actor=STAFF, now=NIGHT)
    page = edit(organiser_client, FORM, bust="never", short_riichi="void")
    assert "window from Sat 9 Jan, 22:00" in page.context["form"].errors["bust_bonus"][0]


def test_saving_leaves_started_games_and_leads_to_rescoring(organiser_client, event):
    game = play_paper_game(event)
    page = edit(organiser_client, FORM, kiriage="False")
    assert page.wsgi_request.path == "/e/test-cup/manage/rescore/"
    assert "1 game that has already started keeps its old rules" in words(page)
    game.refresh_from_db()
    assert Regulation.of(game).rules.kiriage


def test_another_organisers_change_is_not_overwritten_unawares(organiser_client, event):
    page = organiser_client.get(FORM)
    set_rules(event, PRESETS["sendai"].rules, actor=STAFF, now=NIGHT)
    page = submit(organiser_client, page, ippatsu="False")
    assert "changed after you opened this page" in words(page)
    assert stored(event).ippatsu
    submit(organiser_client, page)
    assert not stored(event).ippatsu


@pytest.mark.parametrize(
    "page", ["rules", "rescore", "timetable", "timetable/new", "timetable/1", "timetable/1/remove"]
)
def test_only_organisers_get_in(client, staff_client, event, page):
    address, version = f"/e/test-cup/manage/{page}/", event.version
    assert staff_client.get(address).status_code == staff_client.post(address).status_code == 403
    assert "next=" in client.post(address).url
    event.refresh_from_db()
    assert event.version == version
