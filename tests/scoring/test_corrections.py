import pytest

from scoring.actions.corrections import (
    correct_hand,
    insert_hand,
    redo_hand,
    remove_hand,
    stop_game,
    undo_hand,
)
from scoring.actions.rescoring import rescore_games
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start
from scoring.actions.status import reopen_game
from scoring.preview import preview
from scoring.sheet import state_of
from tests.cast import (
    NIGHT,
    NOBODY_TENPAI,
    STAFF,
    TO_LAST_HAND,
    at,
    enter,
    refused,
    ron,
    start_game,
)
from tournament.actions.events import set_rules

BY = {"actor": STAFF, "now": NIGHT}


@pytest.fixture
def game(event):
    game = start_game(event)
    enter(game, ron(1, 2, 5), *TO_LAST_HAND)
    return game


def points(game):
    return [row.points for row in game.results.current().order_by("wind")]


def test_a_correction_settles_again_and_keeps_the_old_rows(game):
    correct_hand(game, 1, ron(2, 1, 5), **BY)
    assert points(game) == [0, -230, 330, -100]
    assert (game.results.count(), game.provisional) == (8, False)


def test_hands_that_no_longer_fit_are_kept_and_the_old_result_counts(game):
    before = points(game)
    correct_hand(game, 1, ron(1, 2, 13), **BY)
    assert (game.misfits, game.entry_count) == ([2, 3, 4, 5, 6, 7, 8], 8)
    assert (points(game), game.provisional) == (before, True)
    for _ in range(7):
        remove_hand(game, 2, **BY)
    assert (points(game), game.provisional) == ([0, 570, -470, -100], False)


def test_a_slip_that_would_end_a_running_game_keeps_its_table(event):
    game = start_game(event)
    enter(game, ron(1, 2), NOBODY_TENPAI)
    correct_hand(game, 1, ron(1, 2, 13), **BY)
    assert (game.status, game.released_at, points(game)) == ("running", None, [])


def test_the_hand_being_typed_has_to_fit(game):
    with pytest.raises(Exception, match="35"):
        insert_hand(game, 2, ron(1, 2, 2, 35), **BY)
    with refused("no_such_hand"):
        remove_hand(game, 9, **BY)


def test_a_stale_revision_is_refused(game):
    with refused("stale_revision"):
        remove_hand(game, 1, revision=game.revision - 1, **BY)


def test_undo_reopens_without_taking_seats_back_and_can_be_undone(event, game):
    start_game(event)
    key = game.last_key
    undo_hand(game, key, **BY)
    assert (game.status, game.provisional, len(points(game))) == ("running", True, 4)
    with refused("not_last"):
        undo_hand(game, key, **BY)
    redo_hand(game, key, **BY)
    assert (game.status, game.provisional, game.last_key) == ("finished", False, key)


def test_the_hand_that_reopening_took_back_outlives_a_correction(game):
    key = game.last_key
    reopen_game(game, **BY)
    correct_hand(game, 1, ron(2, 1, 5), **BY)
    redo_hand(game, key, **BY)
    assert (points(game), game.provisional) == ([0, -230, 330, -100], False)


def test_an_undone_hand_follows_its_players_and_the_regulation(event):
    game = start_game(event)
    key = enter(game, ron(1, 2)).key
    undo_hand(game, key, **BY)
    east, south, west, north = game.seats.values_list("player", flat=True)
    correct_seats(game, [east, north, west, south], hands_follow=True, **BY)
    correct_start(game, at(2, 13), actor=STAFF, now=at(2, 14))
    redo_hand(game, key, **BY)
    assert (state_of(game).scores, game.misfits) == ((25000, 25000, 24000, 26000), [])


def test_an_undone_hand_cannot_follow_another_hand_or_the_end(event):
    game = start_game(event)
    key = enter(game, ron(1, 2), NOBODY_TENPAI, ron(3, 0)).key
    undo_hand(game, key, **BY)
    remove_hand(game, 2, **BY)
    with refused("not_undone"):
        redo_hand(game, key, **BY)
    key = enter(game, ron(3, 0)).key
    undo_hand(game, key, **BY)
    correct_hand(game, 1, ron(1, 2, 13), **BY)
    with refused("not_undone"):
        redo_hand(game, key, **BY)


def test_the_leading_last_dealer_may_stop(event):
    game = start_game(event)
    enter(game, *TO_LAST_HAND)
    with refused("cannot_stop"):
        stop_game(game, game.last_key, **BY)
    enter(game, ron(3, 0))
    stop_game(game, game.last_key, **BY)
    assert state_of(game).finished


def test_rescoring_is_explicit_and_can_be_previewed(event, game):
    before = points(game)
    set_rules(event, event.ruleset.overridden({"uma": [30, 10, -10, -30]}), **BY)
    shown = preview(event, lambda: rescore_games(event, **BY))
    assert next((old.points, new.points) for old, new in shown.moves) == (330, 530)
    assert points(game) == before
    rescore_games(event, **BY)
    assert points(game) == [50, 530, -430, -150]
