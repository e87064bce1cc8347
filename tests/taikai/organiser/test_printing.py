import segno
from django.test import Client

from scoring.actions.closing import close_event
from tests.cast import NIGHT, make_event, play_paper_game, start_game
from tests.taikai.organiser.conftest import BY, queries_for, text, url
from tournament.actions.players import add_players
from tournament.actions.proposals import propose_if_due
from tournament.models import Event


def test_the_codes_open_their_own_table_and_player(event, organiser_client, monkeypatch, settings):
    settings.PUBLIC_URL = "http://testserver"
    drawn, draw = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda data, **_: drawn.append(data) or draw("x"))
    assert "Table 4" in text(organiser_client.get(url("print_table_cards")))
    assert Client().get(drawn[2]).url == "/e/test-cup/table/2/"
    organiser_client.get(url("print_player_cards"))
    phone = Client()
    phone.get(drawn[-1])
    assert "Player 16 You have a place" in text(phone.get(url("entry")))


def test_cards_made_on_localhost_warn_that_phones_cannot_open_them(event, organiser_client):
    page = organiser_client.get(url("print_table_cards"), headers={"Host": "localhost"})
    assert "Phones cannot reach this address" in text(page)


def test_a_rolling_seating_shows_the_tables_in_play_and_the_next(event, organiser_client):
    add_players(event, ["Late"], **BY)
    start_game(event)
    propose_if_due(event, now=NIGHT)
    page = text(organiser_client.get(url("print_seating")))
    assert "In play Test Cup Table East South West North 1 Player 01 Player 02" in page
    assert "Next seating" in page
    assert "Bye" in page


def test_a_schedule_is_on_the_seating_and_on_each_card(organiser, organiser_client):
    event = make_event(Event.Format.TOURNAMENT, players=5, organiser=organiser)
    ids = list(event.players.values_list("pk", flat=True))
    event.rounds.create(number=1, tables=[ids[:4]], byes=ids[4:])
    event.rounds.create(number=2, tables=[ids[1:]], byes=ids[:1])
    page = text(organiser_client.get(url("print_seating"), {"round": 2}))
    assert page.strip().endswith("1 Player 02 Player 03 Player 04 Player 05 Bye Player 01")
    assert page.count("North") == 1
    cards = text(organiser_client.get(url("print_player_cards")))
    assert "Round 1 Bye Round 2 Table 1 North" in cards


def test_cards_take_no_more_queries_for_more_players(event, organiser_client):
    few = queries_for(organiser_client, url("print_player_cards"))
    add_players(event, "ABCD", **BY)
    assert queries_for(organiser_client, url("print_player_cards")) <= few


def test_standings_are_final_only_once_closed(event, organiser_client):
    play_paper_game(event)
    assert "Not final: as of 2027-01-09 23:00" in text(organiser_client.get(url("print_standings")))
    close_event(event, **BY)
    page = text(organiser_client.get(url("print_standings")))
    assert "Final standings" in page
    assert "1 Player 01 +42 1 1–0–0–0 40,000" in page
