import pytest

from scoring.actions.corrections import undo_hand
from scoring.actions.entry import record_hand
from scoring.sheet import state_of
from tests.cast import NIGHT, STAFF, enter, paper, refused, ron, start_game

CHOMBO = {"outcome": "chombo", "offenders": [2]}


@pytest.fixture
def game(event):
    return start_game(event)


def send(game, data, key, after=""):
    return record_hand(game, data, key=key, after=after, actor=STAFF, now=NIGHT)


def test_an_entry_sent_twice_counts_once(game):
    assert send(game, CHOMBO, "a") == send(game, CHOMBO, "a")
    assert state_of(game).scores == (29000, 29000, 13000, 29000)


def test_a_resend_does_not_bring_back_an_undone_hand(game):
    send(game, CHOMBO, "a")
    undo_hand(game, "a", actor=STAFF, now=NIGHT)
    send(game, CHOMBO, "a")
    assert game.entry_count == 0


def test_a_key_belongs_to_one_entry(game):
    send(game, CHOMBO, "a")
    with refused("key_reused"):
        send(game, ron(1, 2), "a")


def test_the_loser_of_a_race_is_held(game):
    send(game, ron(1, 2), "a")
    held = send(game, ron(2, 1), "b")
    assert (held.status, held.data["wins"][0]["winner"], game.entry_count) == ("conflict", 2, 1)


def test_the_same_hand_from_two_phones_counts_once(game):
    send(game, ron(1, 2), "a")
    twin = send(game, ron(1, 2), "b")
    assert (twin.status, twin.entry_key, game.entry_count) == ("saved", "a", 1)


def test_an_entry_after_the_end_is_held_and_leaves_the_next_game_alone(event, game):
    send(game, paper(), "a")
    following = start_game(event)
    assert send(game, ron(1, 2), "b", after="a").status == "late"
    following.refresh_from_db()
    assert following.entry_count == 0


def test_a_refused_hand_leaves_nothing_behind(event, game):
    with refused("bad_key"):
        send(game, CHOMBO, "no spaces")
    with pytest.raises(Exception, match="35"):
        send(game, ron(1, 2, 2, 35), "a")
    assert not event.submissions.exists()


def test_a_finished_game_settles_and_frees_its_players(event, game):
    enter(game, paper())
    assert [row.points for row in game.results.order_by("wind")] == [420, 40, -150, -310]
    assert event.players.free().count() == 16


def test_nobody_sits_at_two_tables(event, game):
    with refused("already_seated"):
        start_game(event, 2, list(event.players.all()[3:7]))
    with refused("table_taken"):
        start_game(event, 1)
