"""Every outcome, entered by thumb on a phone."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from scoring.sheet import state_of
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.entry_screen import TABLE, Screen, entries
from tests.cast import NIGHT, STAFF, TO_LAST_HAND, at, enter, make_event, ron, start_game
from tests.services import wait_until
from tests.tournament.seating.floor import plan, start_next, tournament
from tournament.actions.clock import set_round_clock
from tournament.actions.links import link_for_table


@pytest.fixture
def sendai(organiser):
    return make_event(organiser=organiser, preset="sendai")


@pytest.fixture
def table_link(event):
    table, _ = event.tables.get_or_create(number=1)
    link = link_for_table(table, actor=STAFF, now=NIGHT)
    return reverse("accounts:open_link", args=[link.token])


def test_a_common_ron_takes_five_taps_or_six_with_riichi(phone, staff, event):
    game = start_game(event)
    screen = Screen(phone(TABLE, user=staff))
    screen.ron(1, 2, "3 han 30 fu")
    expect(screen.page.locator(".seat-note")).to_have_text(["0", "+3,900", "−3,900", "0"])
    assert_accessible(screen.page)
    assert screen.save().taps == 5

    screen.taps = 0
    screen.tick("Riichi", 3).ron(3, 0, "Mangan").save()
    assert screen.taps == 6
    assert screen.page.locator("main input, main textarea, main select").count() == 0
    mangan = {"outcome": "ron", "wins": [{"winner": 3, "from": 0, "han": 5}], "riichi": [3]}
    assert entries(game, 2) == [ron(1, 2, 3, 30), mangan]

    screen.has_scores(17000, 28900, 21100, 33000).seat(3)
    expect(screen.page.locator(".seat-note")).to_have_text(["−16,000", "−4,100", "−11,900", ""])
    screen.tap("Undo").has_scores(25000, 28900, 21100, 25000)
    screen.tap("Put back").has_scores(17000, 28900, 21100, 33000)
    assert_no_sideways_scroll(screen.page)


def test_every_outcome_under_marathon(phone, staff, event):
    game = start_game(event)
    screen = Screen(phone(TABLE, user=staff))
    screen.tap("Tsumo").seat(1).tap("Called points").value("1000-\u200b2000").save()
    screen.has_scores(23000, 29000, 24000, 24000)
    screen.tick("Riichi", 0).tap("Draw").seat(1).save().has_scores(23500, 30500, 22500, 22500)
    screen.tap("More")
    expect(screen.page.get_by_role("button", name="Abortive draw")).to_have_count(0)
    screen.tap("Nagashi mangan").seat(3).save().has_scores(21400, 26400, 20400, 31800)

    screen.tap("More", "Offence…", "False chi, pon or kan 1,000-point fine").seat(2)
    screen.tick("Riichi", 0).tap("Draw").tick("Tenpai", 0).shows("If they were noten")
    screen.tap("Record the ruling: Chombo").save().has_scores(9400, 30400, 23400, 35800)

    enter(game, {"outcome": "transfer", "from": 0, "to": 1, "amount": 8500})
    screen.has_scores(900, 38900, 23400, 35800).tick("Riichi", 0).shows("This hand ends the game")
    screen.save().shows("Uma", within="#history")
    outcomes = [entry["outcome"] for entry in entries(game, 6)]
    assert outcomes == ["tsumo", "draw", "nagashi", "chombo", "transfer", "riichi_bust"]
    assert entries(game)[3]["offence"] == "noten_riichi"


def test_every_outcome_under_sendai(phone, organiser, sendai):
    game = start_game(sendai)
    screen = Screen(phone(TABLE, user=organiser))
    screen.tick("Riichi", 1).ron(1, 0, "4 han 30 fu").tap("Ippatsu", "Red fives +1")
    screen.tap("Add another winner").seat(2).value("2 han 30 fu").save()
    screen.has_scores(15300, 32700, 27000, 25000)
    screen.tap("More")
    expect(screen.page.get_by_role("button", name="Bust by riichi")).to_have_count(0)
    screen.tap("Abortive draw", "Four winds").save()
    screen.tap("More", "Chombo").seat(1).save().has_scores(17300, 24700, 31000, 27000)
    screen.tap("Draw").seat(0).save().has_scores(20300, 23700, 30000, 26000)
    screen.tap("More", "Nagashi mangan").seat(0).save().has_scores(28900, 21500, 27800, 21800)
    screen.tap("Tsumo").seat(3).value("Yakuman").tick("Pao", 2).save()
    screen.has_scores(28900, 21500, -4200, 53800)
    game.refresh_from_db()
    assert (game.status, state_of(game).chips) == ("finished", (-2, 2, -18, 18))


def test_dice_and_riichi_survive_a_reload_and_show_to_everyone(phone, desktop, staff, event):
    game = start_game(event, now=at(2, 13))
    watcher = desktop("/e/test-cup/")
    screen = Screen(phone(TABLE, user=staff))
    screen.tap("9", "6").tick("Riichi", 2)
    expect(watcher.locator(".seat.wareme")).to_contain_text("Player 02")
    expect(watcher.locator(".seat.riichi")).to_contain_text("Player 03")
    screen.tap("Ron").seat(2).page.reload()
    screen.shows("Who dealt in?").seat(1).value("2 han 30 fu").save()
    screen.has_scores(25000, 21000, 29000, 25000)

    screen.tap("Ron", "11").seat(0, 1).value("1 han 30 fu")
    screen.shows("needs two han").tap("Record the ruling: Chombo").save()
    screen.tap("Draw", "Not noted").save().shows("Dice not noted")
    chombo = {"outcome": "chombo", "offenders": [0], "offence": "false_win_shown", "dice": 11}
    assert entries(game, 3)[1:] == [chombo, {"outcome": "draw", "dice": None}]


def test_an_impossible_hand_names_its_cause_and_keeps_the_tiles(phone, staff, event):
    game = start_game(event)
    screen = Screen(phone(TABLE, user=staff))
    screen.tap("Ron").seat(1, 2).tap("Tiles")
    for tile in re.findall("..", "1m2m3m4p5p6p7s8s9s2s4s9p9p3s"):
        screen.page.locator(f'[data-key="{tile}"]').dispatch_event("click")
    screen.tap("Done").shows("This hand has no yaku")
    expect(screen.page.get_by_role("button", name="Save")).to_be_disabled()
    screen.tap("Back")
    expect(screen.page.locator(".picker-hand img")).to_have_count(14)
    screen.tap("Done").tick("Riichi", 1).save().has_scores(25000, 26300, 23700, 25000)
    assert entries(game, 1)[0]["wins"][0]["tiles"]["winning_tile"] == "3s"


def test_players_enter_through_their_link_and_follow_the_table(phone, staff, event, table_link):
    screen = Screen(phone(table_link, language="ja"))
    screen.shows("半荘はまだ始まっていません")
    game = start_game(event)
    enter(game, *TO_LAST_HAND)
    screen.shows("南4局").tap("ロン").seat(3, 0).value("満貫").tap("保存")
    screen.shows("アガリ止めを選べます").tap("アガリ止めで終了").shows("スタッフの確定待ち")
    assert not game.results.exists()

    Screen(phone(TABLE, user=staff)).tap("Confirm the result")
    wait_until(game.results.exists)
    start_game(event)
    screen.has_scores(25000, 25000, 25000, 25000)


def test_a_correction_is_previewed_and_names_what_no_longer_fits(phone, staff, event):
    game = start_game(event)
    enter(game, ron(1, 2, 5), *TO_LAST_HAND)
    page = phone("/e/test-cup/staff/games/1/sheet/", user=staff)
    page.locator("summary.hand-line").first.tap()
    page.get_by_role("link", name="Edit").tap()
    screen = Screen(page).tap("5 han 30 fu").value("Yakuman").shows("would not fit: 2, 3, 4")
    screen.tap("Yakuman").value("Haneman").shows("+37")
    assert entries(game)[0] == ron(1, 2, 5)
    page.get_by_label("Reason").fill("Ura dora were missed")
    screen.tap("Save").shows("Saved.", within=".notices")
    assert entries(game)[0]["wins"][0]["han"] == 6
    assert game.changes.last().reason == "Ura dora were missed"
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_paper_scores_offer_the_fourth_and_say_how_far_off_they_are(phone, staff, event):
    game = start_game(event)
    page = phone("/e/test-cup/staff/games/1/sheet/paper/", user=staff)
    for seat, typed in enumerate(["５１，６００", "29,500", "1500"]):
        page.locator(f"[name=score{seat}]").fill(typed)
    page.locator("[data-negate]").nth(2).tap()
    expect(page.locator("[name=score3]")).to_have_attribute("placeholder", "20,400")
    page.locator("[name=score3]").fill("20000")
    screen = Screen(page).shows("The total is 400 short.")
    page.locator("[name=score3]").fill("")
    screen.tap("Preview").shows("+52").tap("Save").shows("Uma")
    assert entries(game)[0]["final_scores"] == [51600, 29500, -1500, 20400]


def test_the_clock_reaches_the_table_and_leads_to_the_finish(phone, organiser):
    event, now = tournament(4, organiser=organiser, preset="ema-2025"), timezone.now()
    plan(event, 1)
    start_next(event, now)
    screen = Screen(phone(TABLE, user=organiser))
    set_round_clock(event, 0, actor=STAFF, now=now)
    screen.shows("Time is up").ron(1, 2, "3 han 30 fu").save()
    screen.page.get_by_role("link", name="Finish now").tap()
    screen.tap("Preview", "Save")
    expect(screen.page.locator(".seat-note").nth(1)).to_have_text("+18.9 pts")
    screen.page.get_by_role("link", name="Go to the seating").tap()
    expect(screen.page).to_have_url(re.compile("/staff/seating/"))
