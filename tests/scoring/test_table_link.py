import pytest

from scoring.actions.corrections import correct_hand, redo_hand, undo_hand
from scoring.actions.marks import mark_hand
from scoring.actions.status import call_referee, confirm_game, reopen_game, void_game
from tests.cast import NIGHT, STAFF, enter, paper, refused, ron, start_game
from tournament.editing import Actor

LINK = Actor("Table 1", is_table_link=True)
BY_LINK = {"actor": LINK, "now": NIGHT}
BY_STAFF = {"actor": STAFF, "now": NIGHT}
BUST = ron(1, 2, 13)


@pytest.fixture
def game(event):
    return start_game(event)


def test_the_game_frees_its_table_at_once_and_counts_when_confirmed(event, game):
    enter(game, BUST, actor=LINK)
    assert (game.results.count(), event.players.free().count()) == (0, 16)
    confirm_game(game, **BY_STAFF)
    assert (game.results.current().count(), game.provisional) == (4, False)
    with refused("staff_only"):
        undo_hand(game, game.last_key, **BY_LINK)


def test_confirmation_can_be_switched_off(event, game):
    event.confirm_link_games = False
    event.save()
    enter(game, BUST, actor=LINK)
    assert game.results.count() == 4


def test_a_link_makes_no_rulings_or_corrections(game):
    enter(game, {"outcome": "transfer", "from": 0, "to": 1, "amount": 100})
    for attempt in (
        lambda: enter(game, paper(), actor=LINK),
        lambda: undo_hand(game, game.last_key, **BY_LINK),
        lambda: correct_hand(game, 1, ron(1, 2), **BY_LINK),
        lambda: void_game(game, reason="No", **BY_LINK),
        lambda: confirm_game(game, **BY_LINK),
    ):
        with refused("staff_only"):
            attempt()


def test_a_link_undoes_only_the_latest_hand(game):
    enter(game, ron(1, 2), BUST, actor=LINK)
    key = game.last_key
    undo_hand(game, key, **BY_LINK)
    with refused("staff_only"):
        undo_hand(game, game.last_key, **BY_LINK)
    redo_hand(game, key, **BY_LINK)
    assert (game.status, game.unconfirmed) == ("finished", True)


def test_an_earlier_game_of_the_table_is_out_of_reach_but_keeps_late_hands(event, game):
    enter(game, BUST, actor=LINK)
    start_game(event)
    reopen_game(game, **BY_STAFF)
    assert enter(game, ron(1, 2), actor=LINK).status == "late"
    with refused("staff_only"):
        mark_hand(game, {"riichi": [0]}, after="", **BY_LINK)
    with refused("staff_only"):
        call_referee(game, **BY_LINK)
