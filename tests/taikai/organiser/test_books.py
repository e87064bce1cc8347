import pytest

from scoring.actions.stakes import set_stakes
from scoring.actions.status import set_dispute
from tests.cast import enter, make_event, paper, play_paper_game, start_game
from tests.taikai.organiser.conftest import BY, phone_of, press, queries_for, text, url
from tournament.actions.prizes import set_prizes
from tournament.actions.settings import change_settings
from tournament.actions.visibility import freeze_standings
from tournament.models import ChangeKind, Event


def test_closing_names_what_blocks_it(event, organiser_client):
    set_dispute(play_paper_game(event), "Wrong seats", **BY)
    start_game(event)
    page = press(organiser_client, "close")
    assert "These games are still open, unconfirmed, provisional or disputed: 1, 2." in page
    assert "Game 1 Player 01 · Player 02 · Player 03 · Player 04 Disputed Game 2" in page


def test_tied_prizes_are_paid_and_the_event_reopened(event, organiser_client):
    set_prizes(event, [40_001, 30_000], **BY)
    play_paper_game(event)
    play_paper_game(event, players=event.players.all()[4:8])
    page = press(organiser_client, "close")
    assert "Player 05 +42 Shared in a tie 35,000 gil Mark paid Unawarded: 1 gil" in page
    page = press(organiser_client, "mark_paid", event.players.first().pk, paid="")
    assert "Player 01 +42 Shared in a tie 35,000 gil Paid" in page
    assert "The books are closed." in text(organiser_client.get(url("desk")))
    assert "This field is required." in press(organiser_client, "reopen")
    assert "are closed" not in press(organiser_client, "reopen", reason="A sheet turned up")
    change = event.changes.last()
    assert (change.kind, change.actor) == (ChangeKind.EVENT_REOPENED, "organiser")


@pytest.fixture
def players(event, staff_client):
    """They have played one game at 30 a point, with a bet between the first two."""
    play_paper_game(event)
    players = list(event.players.all())
    bet = {f"bet_{players[0].pk}_{players[1].pk}": "1,000"}
    assert "Saved." in press(staff_client, "stakes", 1, rate="30", **bet)
    change_settings(event, {"stakes_rounding": 100}, **BY)
    return players


def test_the_organiser_sees_who_pays_whom(players, organiser_client):
    page = text(organiser_client.get(url("settlement")))
    assert "Player 01 +2,300 Player 03 −500 Player 02 −900 Player 04 −900" in page
    assert "Player 03 → Player 01 500" in page
    assert "−450" in text(organiser_client.get(url("player_statement", players[2].pk)))


def test_a_statement_is_the_players_own_and_hides_in_a_freeze(event, players, client):
    phone = phone_of(players[1])
    page = text(phone.get(url("statement")))
    assert "Player 02 → Player 01 900" in page
    assert "#1 +120 +4 × 30 −1,000 −880 Rounding −20" in page
    assert "Player 03" not in page
    assert "Open your personal link first" in text(client.get(url("statement")))
    freeze_standings(event, **BY)
    assert "900" not in text(phone.get(url("statement")))


def test_a_refused_amount_is_kept_on_the_form(players, staff_client):
    answer = staff_client.post(url("stakes", 1), {"rate": "-30"})
    assert "An amount is a whole number" in text(answer)
    assert 'value="-30"' in answer.text


def test_a_statement_keeps_parts_of_a_unit_and_counts_chips(organiser):
    event = make_event(Event.Format.CLUB, organiser=organiser, preset="tenhou")
    game = start_game(event)
    enter(game, paper(40_700, 29_400, 20_400, 9_500))
    event.results.filter(wind=0).update(chips=2)
    event.results.filter(wind=3).update(chips=-2)
    change_settings(event, {"chip_value": 100}, **BY)
    set_stakes(game, rate=5, **BY)
    page = text(phone_of(event.players.first()).get(url("statement")))
    assert "#1 +253.5 +50.7 × 5 0 +200 +2 × 100 +453.5" in page


def test_the_settlement_takes_no_more_queries_for_more_games(event, players, organiser_client):
    few = queries_for(organiser_client, url("settlement"))
    for _ in range(3):
        set_stakes(play_paper_game(event), rate=10, **BY)
    assert queries_for(organiser_client, url("settlement")) == few
