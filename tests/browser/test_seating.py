import re

import pytest
from playwright.sync_api import expect

from taikai.live.chores import standard_chores
from tests.browser.checks import assert_accessible, assert_no_sideways_scroll, wait_until_live
from tests.cast import TO_LAST_HAND, enter, ron
from tests.taikai.seating.pages import url
from tests.tournament.seating.floor import club, finish, players_of, propose, tournament


@pytest.fixture
def chores():
    return standard_chores()


def button(page, name):
    return page.get_by_role("button", name=name)


def test_staff_swap_by_tapping_and_the_hall_sees_the_wait(phone, desktop, organiser):
    event = club(9, organiser=organiser)
    proposal = propose(event)
    (bye,), east = proposal.byes, proposal.tables[0][0]
    board = phone(url("board", event), user=organiser)
    hall = desktop(url("public", event), language="ja")
    wait_until_live(hall)

    board.locator(f"[form=pick][value='{bye}']").tap()
    expect(button(board, "No-show")).to_be_visible()
    assert_accessible(board)
    assert_no_sideways_scroll(board)
    board.locator(f"[form=pick][value='{east}']").tap()
    name = event.players.get(pk=east).name
    expect(hall.locator(".pool-line", has_text="抜け番")).to_contain_text(name)
    expect(board.locator(".pool-line", has_text="Bye")).to_contain_text(name)

    button(board, "Start 2 tables").tap()
    expect(board.locator("#playing .four")).to_have_count(2)
    wait_until_live(board)
    first, second = event.games.all()
    assert players_of(first)[0] == bye
    enter(second, *TO_LAST_HAND, now=second.started_at)
    finish(first, now=first.started_at)
    expect(board.locator("#seating-panel")).to_contain_text("Waiting for table 2 (South 4)")
    expect(hall.locator("main")).to_contain_text("2卓（南4局）の終了待ち")

    enter(second, ron(3, 0), now=second.started_at)
    expect(button(board, "Start 1 table")).to_be_visible()
    hall.get_by_role("link", name="抽選").click()
    expect(hall.locator(".draws")).to_contain_text("スタッフが入れ替え")


def test_an_organiser_plans_rounds_and_starts_the_clock(desktop, phone, organiser):
    event = tournament(16, organiser=organiser)
    page = desktop(url("settings", event), user=organiser)
    page.get_by_label("Minutes per round").fill("75")
    button(page, "Save").click()
    page.locator("#seating-panel").get_by_role("link", name="Plan the rounds").click()
    page.get_by_label("Number of rounds").fill("5")
    button(page, "Plan the rounds").click()
    button(page, "Start round 1").click()
    expect(page.locator(".round-clock > time")).to_have_text(re.compile(r"1:1[45]:\d\d"))
    expect(page.locator(".time-up")).to_be_hidden()
    page.get_by_label("Minutes left").fill("0")
    button(page, "Set the clock").click()
    expect(page.get_by_text("Time is up. Finish this hand.")).to_be_visible()

    quality = phone(url("quality", event))
    expect(quality.locator(".meetings .met-1")).to_have_count(16 * 15)
    assert_accessible(quality)
    assert_no_sideways_scroll(quality)
