from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from scoring.actions.corrections import insert_hand, undo_hand
from scoring.actions.status import confirm_game, restore_game, void_game
from taikai.operations.verify import differences
from tests.cast import (
    NIGHT,
    NOBODY_TENPAI,
    STAFF,
    TO_LAST_HAND,
    enter,
    play_paper_game,
    ron,
    start_game,
)
from tests.taikai.operations.conftest import run
from tournament.editing import Actor
from tournament.models import Hanchan

BY = {"actor": STAFF, "now": NIGHT}
WHOLE_GAME = [*TO_LAST_HAND, ron(0, 1, han=5)]


@pytest.fixture
def game(event):
    game = start_game(event)
    enter(game, *WHOLE_GAME)
    return game


def found(game):
    return differences(Hanchan.objects.get(pk=game.pk))


def test_honest_games_of_every_kind_agree(event, game):
    play_paper_game(event)
    enter(start_game(event, 2), ron(1, 2))
    start_game(event, 3)
    assert run("verify") == "Games rebuilt from their hands: 4. No differences.\n"


def test_a_reopened_voided_and_restored_game_agrees_throughout(game):
    undo_hand(game, game.last_key, **BY)
    assert (game.provisional, found(game)) == (True, [])
    void_game(game, reason="wrong tiles", **BY)
    assert found(game) == []
    restore_game(game, **BY)
    assert found(game) == []


def test_a_game_with_misfits_agrees(game):
    insert_hand(game, 1, NOBODY_TENPAI, **BY)
    assert (game.misfits, found(game)) == ([9], [])


def test_an_unconfirmed_game_agrees(event):
    game = start_game(event)
    enter(game, *WHOLE_GAME, actor=Actor("Table 1", is_table_link=True))
    assert (game.unconfirmed, found(game)) == (True, [])
    confirm_game(game, **BY)
    assert found(game) == []


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda game: game.results.filter(wind=1).update(points=1), "seat 2's points is 1,"),
        (lambda game: game.results.filter(wind=3).delete(), "results is 3, but the hands give 4"),
        (lambda game: game.entries.filter(number=8).update(data=ron(2, 1)), "state's scores"),
        (lambda game: game.entries.filter(number=8).delete(), "the status is finished"),
        (lambda game: game.entries.update(key="same"), "distinct entries"),
        (lambda game: game.entries.update(data={"outcome": "?"}), "cannot be rebuilt"),
        (lambda game: Hanchan.objects.update(status="void"), "results is 4, but the hands give 0"),
    ],
)
def test_damage_is_named(game, damage, report):
    damage(game)
    output = StringIO()
    with pytest.raises(CommandError, match="differ from their hands: 1 of 1"):
        call_command("verify", "test-cup", stdout=output)
    assert output.getvalue().startswith("test-cup, game 1: ")
    assert report in output.getvalue()


def test_a_hand_saved_during_the_check_is_no_difference(event):
    game = start_game(event)
    read_earlier = Hanchan.objects.get()
    enter(game, ron(0, 1))
    assert differences(read_earlier) == []


def test_a_mistyped_event_is_not_called_clean(event):
    with pytest.raises(CommandError, match="no event at test-cop"):
        run("verify", "test-cop")
