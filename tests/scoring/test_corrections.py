import pytest

from scoring.actions.corrections import (
    correct_hand,
    insert_hand,
    redo_hand,
    remove_hand,
    stop_game,
    undo_hand,
)
from scoring.actions.paper import record_paper_game
from scoring.actions.rescoring import rescore_games
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start
from scoring.actions.status import confirm_game, reopen_game
from scoring.preview import preview
from scoring.queries.ledger import ledger_of
from scoring.queries.projection import projected_standings
from scoring.queries.standings import standings
from scoring.queries.statistics import event_statistics
from scoring.sheet import state_of
from tests.cast import (
    NIGHT,
    NOBODY_TENPAI,
    STAFF,
    TO_LAST_HAND,
    at,
    enter,
    play_paper_game,
    refused,
    ron,
    start_game,
)
from tournament.actions.events import set_rules
from tournament.actions.settings import change_settings
from tournament.audience import Audience
from tournament.editing import Actor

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


def test_a_result_that_reseating_makes_provisional_goes_with_its_players(event):
    game = start_game(event)
    enter(game, *TO_LAST_HAND, ron(0, 1, 5))
    east, _, west, north = game.seats.values_list("player", flat=True)
    newcomer = event.players.last().pk
    due = dict(zip([east, newcomer, west, north], points(game), strict=True))
    # The winner turns out to be the last dealer, so the game is no longer over.
    for order in [north, newcomer, west, east], [west, newcomer, north, east]:
        correct_seats(game, order, hands_follow=True, **BY)
        results = game.results.current().order_by("wind").values_list("player", "points")
        assert (game.provisional, list(results)) == (True, [(pk, due[pk]) for pk in order])


@pytest.mark.django_db(transaction=True)
def test_a_provisional_game_moves_to_its_new_start_time_in_a_best_run(event):
    change_settings(event, {"ranking": "best_run", "run_length": 2}, **BY)
    won, lost = (40600, 29500, 20400, 9500), (9500, 20400, 29500, 40600)
    _, middle, _ = (
        play_paper_game(event, *scores, now=at(2, hour))
        for hour, scores in enumerate([won, lost, won], 1)
    )
    player = middle.seats.get(wind=0).player_id

    def best_run():
        event.refresh_from_db()
        return next(r.measure for r in standings(Audience.staff(event)) if r.player_id == player)

    reopen_game(middle, **BY)
    assert best_run() == 110
    correct_start(middle, at(2, 4), actor=STAFF, now=at(2, 5))
    assert best_run() == 840


def test_a_paper_game_ends_when_it_starts_wherever_that_is_moved(event):
    players = [player.pk for player in event.players.all()[:4]]
    game = record_paper_game(event, players, [25000] * 4, started_at=NIGHT, **BY)
    correct_start(game, at(2, 4), actor=STAFF, now=at(2, 5))
    assert [line.at for line in ledger_of(Audience.staff(event), players[0])] == [at(2, 4)]


@pytest.mark.django_db(transaction=True)
def test_statistics_follow_the_hands_of_a_reopened_game(event, game):
    reopen_game(game, **BY)
    assert event_statistics(Audience.staff(event)).hands == 7
    enter(game, ron(3, 0))
    assert event_statistics(Audience.staff(event)).hands == 8


def test_a_game_that_does_not_count_yet_is_projected_where_it_was_played(event):
    change_settings(event, {"ranking": "best_run", "run_length": 2}, **BY)
    play_paper_game(event, now=at(2, 1))
    lost = start_game(event, now=at(2, 2))
    enter(lost, ron(1, 0, 13), actor=Actor("Table", is_table_link=True))
    play_paper_game(event, now=at(2, 3))
    projected = projected_standings(Audience.staff(event))
    confirm_game(lost, **BY)
    assert projected == standings(Audience.staff(event))
