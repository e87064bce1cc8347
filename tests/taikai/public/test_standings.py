import gzip
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.actions.closing import close_event
from scoring.actions.corrections import undo_hand
from scoring.actions.status import set_dispute
from tests.cast import NIGHT, STAFF, at, enter, make_event, paper, play_paper_game, ron, start_game
from tests.taikai.live.changes import change
from tests.taikai.public.pages import BASE, html_of, names_in_order, one_of_each, text_of
from tournament.actions.games import start_games
from tournament.actions.players import add_players
from tournament.actions.prizes import set_prizes
from tournament.actions.settings import change_settings
from tournament.actions.visibility import announce
from tournament.editing import Actor, editing
from tournament.models import Event

BY = {"actor": STAFF, "now": NIGHT}


def test_a_row_has_place_movement_points_games_places_and_prize(event):
    play_paper_game(event)
    play_paper_game(event, 9500, 40600, 29500, 20400)
    assert "1 ▲1 Player 02 2 games · 1-1-0-0 +46 40,000 gil 2 1 1 0 0 1.50 40,000" in text_of()
    assert "Chips" not in text_of()
    assert "2半荘" in text_of(language="ja")
    assert f'href="{BASE}players/{event.players.first().pk}/#games"' in html_of()


def test_chips_show_where_they_are_used(db):
    event = make_event(preset="sendai")
    enter(start_game(event), paper() | {"chips": [-3, 0, 0, 3]})
    assert "Chips −3" in text_of()
    assert names_in_order("?sort=chips")[0] == "04"


@pytest.mark.parametrize(
    ("query", "first", "last"),
    [
        ("", "01", "16"),
        ("?sort=place&reverse=1", "04", "16"),
        ("?sort=points&reverse=1", "04", "01"),
        ("?sort=name&reverse=1", "16", "01"),
        ("?sort=place3", "03", "16"),
        ("?sort=average_place&reverse=1", "04", "16"),
        ("?sort=nonsense&page=x", "01", "16"),
    ],
)
def test_links_sort_by_any_column_with_blanks_last(event, query, first, last):
    play_paper_game(event)
    names = names_in_order(query)
    assert (names[0], names[-1]) == (first, last)


def test_the_switch_counts_running_games_and_keeps_the_order_chosen(event):
    play_paper_game(event)
    enter(start_game(event), ron(1, 0, han=6))
    assert names_in_order("?now=1")[:2] == ["02", "01"]
    assert "▲1 Player 02 2 games · 1-1-0-0 +41 (+37)" in text_of("?now=1")
    assert 'href="?sort=games&amp;now=1"' in html_of("?sort=games")


def test_the_ranking_settings_are_applied_and_explained(event):
    play_paper_game(event)
    play_paper_game(event, players=list(event.players.all()[1:5]))
    settings = {"ranking": "average", "minimum_games": 2, "tie_breaks": ["firsts"]}
    change_settings(event, settings, **BY)
    text = text_of()
    assert "1 Player 02 2 games · 1-1-0-0 +23" in text
    assert "– Player 01 1 game" in text
    assert "Ranked by average points. A place takes 2 games. Tie-breaks: Most first places" in text


def test_the_page_carries_the_regulation_the_announcement_and_sign_up(event, time_machine):
    time_machine.move_to(at(2, 15))
    assert "sign-up/" not in html_of()
    Event.objects.update(sign_up_open=True)
    announce(event, "<b>Lunch</b>", **BY)
    assert "Special rules Dice decide Points ×2 from 16:00 <b>Lunch</b>" in text_of()
    assert f"{BASE}sign-up/" in html_of()
    assert html_of().count('aria-current="page"') == 1


def test_games_that_are_not_final_are_named(event):
    reopened, disputed = play_paper_game(event), play_paper_game(event)
    undo_hand(reopened, reopened.last_key, **BY)
    set_dispute(disputed, "for staff only", **BY)
    enter(start_game(event), ron(0, 1, han=13), actor=Actor("Table 1", is_table_link=True))
    assert "Not final yet Game 1 Provisional Game 2 Disputed Game 3 Unconfirmed" in text_of()
    assert "for staff only" not in html_of() + html_of("games/2/")


def test_the_podium_shares_tied_prizes_and_shows_what_is_left(event):
    set_prizes(event, [101, 50, 20, 10, 5], **BY)
    play_paper_game(event)
    play_paper_game(event, players=list(event.players.all()[4:8]))
    close_event(event, **BY)
    text = text_of()
    assert (
        "Player 01 +42 1 75 gil Player 05 +42 1 75 gil Player 02 +4 3 15 gil 3rd Player 06" in text
    )
    assert "Not awarded: 2 gil." in text


@pytest.mark.django_db(transaction=True)
def test_remembered_rows_follow_a_change_of_settings(event):
    play_paper_game(event)
    assert "40,000 gil" in text_of()
    change_settings(event, {"unit": "nuts"}, **BY)
    assert "40,000 nuts" in text_of()
    play_paper_game(event)
    assert "+84" in text_of()
    assert "+84" in text_of("wall/")


def seat_everyone(event):
    free = list(event.players.free().values_list("pk", flat=True))
    first = event.tables.count() + 1
    tables = [event.tables.create(number=first + n) for n in range(len(free) // 4)]
    with editing(event, STAFF, NIGHT) as edit:
        return start_games(edit, [(each, free[4 * n : 4 * n + 4]) for n, each in enumerate(tables)])


def test_no_page_takes_more_queries_for_a_larger_event(event):
    def counts():
        for game in seat_everyone(event):
            enter(game, ron(0, 1), {"outcome": "finish"})
        for game in seat_everyone(event):
            enter(game, ron(0, 1))
        found = {}
        for path in one_of_each(event.players.first().pk):
            html_of(path)  # so that each count includes finding the stored page out of date
            change(event)
            with CaptureQueriesContext(connection) as queries:
                html_of(path)
            found[path] = len(queries)
        return found

    few = counts()
    add_players(event, [f"Guest {number}" for number in range(24)], **BY)
    assert counts() == few


def test_512_players_are_paged_and_light(db):
    event = make_event(Event.Format.CLUB, players=512)
    seat_everyone(event)
    assert [len(names_in_order(query)) for query in ("", "?page=8")] == [64, 64]
    assert "games/?playing=1" in html_of()
    assert len(gzip.compress(html_of().encode())) < 20_000
    wall = html_of("wall/")
    assert len(re.findall(r"<tr id=", wall)) == 512
    assert wall.count("data-call=") == 128


def test_the_front_page_lists_only_listed_events(client, db):
    assert "one-time link" in text_of("/")
    for name in ("listed", "unlisted", "private"):
        change_settings(make_event(name=f"The {name} cup"), {"visibility": name}, **BY)
    assert re.findall(r"The \w+ cup", text_of("/")) == ["The listed cup"]
    assert "16 players" in text_of("/")
    assert "Standings" in text_of("/e/the-unlisted-cup/")
    for path in [*one_of_each(1), "me/"]:
        html_of(f"/e/the-private-cup/{path}", status=404)


def test_the_front_page_offers_sign_in_once_there_is_an_account(event, organiser_client):
    assert "Sign in to run an event Score calculator Events" in text_of("/")
    assert "Your events" in text_of("/", organiser_client)
