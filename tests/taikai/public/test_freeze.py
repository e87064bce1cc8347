"""A freeze holds if every public page is the same whatever happens at the tables afterwards."""

import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import resolve, reverse

from scoring.actions.adjustments import adjust_points
from scoring.actions.closing import close_event
from scoring.actions.corrections import correct_hand, undo_hand
from scoring.actions.marks import mark_hand
from scoring.actions.rescoring import rescore_games
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start
from scoring.actions.status import confirm_game, set_dispute, void_game
from taikai.live.store import Store
from taikai.public.urls import of_an_event
from tests.cast import STAFF, at, enter, play_paper_game, ron, start_game
from tests.taikai.public.pages import BASE, STATISTICS, text_of
from tournament.actions.events import set_rules
from tournament.actions.links import link_for_player
from tournament.actions.visibility import freeze_standings, reveal_standings
from tournament.editing import Actor

BY = {"actor": STAFF, "now": at(2, 21)}
CHANGING = re.compile(r'data-live-stamp="[^"]*"|name="csrfmiddlewaretoken" value="[^"]*"')
LAST_HAND = {"outcome": "checkpoint", "scores": [31000, 26000, 23000, 20000], "round": 7}
YAKUMAN = {"outcome": "tsumo", "wins": [{"winner": 1, "yakuman": 1}]}


@pytest.fixture(autouse=True)
def _no_page_cache(monkeypatch):
    """Two histories use the same version numbers here, which the real cache never meets."""
    monkeypatch.setattr("taikai.live.sharing.store", Store(max_bytes=0))


@pytest.fixture
def games(event):
    """By number: 1 to 3 finished, 4 unconfirmed, and 5 in its last hand."""
    first = start_game(event)
    enter(first, ron(0, 1, han=5), ron(2, 3), {"outcome": "finish"})
    others = [play_paper_game(event), play_paper_game(event), start_game(event)]
    enter(others[-1], ron(0, 1, han=13), actor=Actor("Table 1", is_table_link=True))
    running = start_game(event)
    enter(running, ron(1, 0), LAST_HAND)
    return [first, *others, running]


@pytest.fixture
def viewer(event, games):
    """Holds a personal link, so that it sees the most that the public can."""
    client = Client()
    link = link_for_player(event.players.first(), **BY)
    client.get(reverse("accounts:open_link", args=[link.token]))
    return client


def results_pages():
    hands = [f"games/{game}/hands/{hand}/" for game in range(1, 6) for hand in range(1, 5)]
    return [*STATISTICS, *(f"games/{game}/" for game in range(1, 6)), *hands]


def every_page(event):
    players = [f"players/{player.pk}/" for player in event.players.all()[:6]]
    lists = ["", "?now=1", "?sort=points&reverse=1", "games/", "games/?playing=1", "players/"]
    later = ["games/6/", "games/6/hands/1/", "games/7/"]
    return [*results_pages(), *players, *lists, *later, "me/", "wall/"]


def walk(client, paths):
    answers = {path: client.get(BASE + path) for path in paths}
    return {path: (got.status_code, CHANGING.sub("", got.text)) for path, got in answers.items()}


def quiet_night(event, games):
    enter(games[4], ron(0, 1))
    enter(start_game(event, 1), ron(0, 1), {"outcome": "finish"})
    start_game(event, 2)


def wild_night(event, games):
    first, second, third, unconfirmed, running = games
    enter(running, YAKUMAN)
    enter(start_game(event, 1), YAKUMAN, ron(1, 0, han=8))
    late = start_game(event, 2)
    enter(late, LAST_HAND)
    mark_hand(late, {"riichi": [1]}, after=late.last_key, **BY)
    set_dispute(late, "a tile too many", **BY)
    correct_hand(first, 1, ron(3, 2, han=8), **BY)
    undo_hand(first, first.last_key, **BY)
    correct_start(second, at(2, 20), **BY)
    correct_seats(second, [player.pk for player in event.players.all()[2:6]], **BY)
    void_game(third, reason="wrong tiles", **BY)
    confirm_game(unconfirmed, **BY)
    adjust_points(event, event.players.first().pk, -200, reason="late", **BY)


def after(night, event, games, client):
    with transaction.atomic():
        night(event, games)
        pages = walk(client, every_page(event))
        transaction.set_rollback(True)
    for game in games:
        game.refresh_from_db()
        game.event = event
    return pages


def test_the_walk_covers_every_public_page(event):
    walked = {resolve(BASE + path.split("?")[0]).url_name for path in every_page(event)}
    assert walked | {"rest"} == {route.name for route in of_an_event}


def test_no_page_tells_two_different_nights_apart(event, games, viewer):
    freeze_standings(event, **BY)
    quiet, wild = (after(night, event, games, viewer) for night in (quiet_night, wild_night))
    for path in quiet:
        assert wild[path] == quiet[path], path


def test_without_a_freeze_the_same_pages_do(event, games, viewer):
    quiet, wild = (after(night, event, games, viewer) for night in (quiet_night, wild_night))
    same = {path for path in quiet if quiet[path] == wild[path] and "hands" not in path}
    assert same == {"players/"}


def test_results_stay_as_the_freeze_found_them(event, games, viewer):
    freeze_standings(event, **BY)
    before = walk(viewer, results_pages())
    wild_night(event, games)
    set_rules(event, event.ruleset.overridden({"uma": [30, 10, -10, -30]}), **BY)
    assert rescore_games(event, **BY)
    for path, page in walk(viewer, results_pages()).items():
        assert page == before[path], path


def test_closing_does_not_reveal_and_signing_in_does_not_either(event, staff_client):
    freeze_standings(event, **BY)
    play_paper_game(event)
    close_event(event, **BY)
    for path in ("", "wall/"):
        assert "frozen" in (text := text_of(path, staff_client))
        assert not re.search(r"\+42|40,000|Final results", text)
    reveal_standings(event, **BY)
    for path in ("", "wall/"):
        assert "Final results Player 01 +42 1 40,000 gil Player 02 +4 2 30,000" in text_of(path)
