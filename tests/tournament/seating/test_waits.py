import pytest

from scoring.actions.corrections import insert_hand, undo_hand
from scoring.actions.status import void_game
from tests.cast import NIGHT, STAFF, TO_LAST_HAND, at, enter, make_event, refused, ron
from tests.tournament.seating.floor import (
    BY,
    finish,
    later,
    move,
    players_of,
    propose,
    seated,
    start,
)
from tournament.actions.overrides import seat_by_hand, seat_now, wait_for_next_table
from tournament.actions.waiting import flag_last_hand
from tournament.models import ChangeKind
from tournament.queries.waits import current_wait

pytestmark = pytest.mark.django_db


@pytest.fixture
def games(event):
    return start(event)


@pytest.fixture
def waiting(event, games):
    """Table 1 has ended, and its players wait for table 3."""
    enter(games[2], *TO_LAST_HAND)
    finish(games[0])
    return games


def awaited(event, now=NIGHT):
    event.refresh_from_db()
    wait = current_wait(event, now)
    return wait and wait.table_numbers


def test_with_no_table_in_its_last_hand_the_free_are_seated_again(event, games):
    enter(games[2], *TO_LAST_HAND[:-1])
    finish(games[0])
    assert seated(propose(event)) == set(players_of(games[0]))


def test_the_free_wait_for_a_last_hand_and_then_everyone_is_mixed(event, waiting):
    assert propose(event) is None
    assert current_wait(event, NIGHT).sentence() == "Waiting for table 3 (South 4)"
    enter(waiting[2], ron(0, 1))
    proposal = propose(event)
    assert seated(proposal) == set(players_of(waiting[0], waiting[2]))
    assert [len(set(t) & set(players_of(waiting[0]))) for t in proposal.tables] == [2, 2]


def test_the_set_is_fixed_when_the_wait_begins(event, waiting):
    enter(waiting[3], *TO_LAST_HAND)
    finish(waiting[1], now=later(5))
    assert awaited(event, later(5)) == [3]
    assert current_wait(event, later(5)).lapses_at == later(15)
    finish(waiting[2], now=later(6))
    assert len(propose(event, later(6)).tables) == 3


def test_all_awaited_tables_have_to_end(event, games):
    flag_last_hand(games[1], **BY)
    flag_last_hand(games[2], **BY)
    finish(games[0])
    assert propose(event) is None
    assert current_wait(event, NIGHT).sentence() == "Waiting for tables 2 (South 4), 3 (South 4)"
    finish(games[1])
    assert (propose(event), awaited(event)) == (None, [3])


ENDINGS = {
    "dealer wins": lambda game: enter(game, ron(3, 0)),
    "dealer is tenpai": lambda game: enter(game, {"outcome": "draw", "tenpai": [3]}),
    "chombo": lambda game: enter(game, {"outcome": "chombo", "offenders": [1]}),
    "dealer's win put in by staff": lambda game: insert_hand(game, 8, ron(3, 0), **BY),
    "corrected": lambda game: undo_hand(game, game.last_key, **BY),
    "unflagged": lambda game: flag_last_hand(game, False, **BY),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_table_is_no_longer_waited_for(event, waiting, ending):
    ENDINGS[ending](waiting[2])
    assert seated(propose(event)) == set(players_of(waiting[0]))


def test_a_voided_table_joins_the_pool(event, waiting):
    flag_last_hand(waiting[3], **BY)
    void_game(waiting[2], reason="Wrong tiles", **BY)
    assert len(propose(event).tables) == 2


@pytest.mark.parametrize("chore_ran", [False, True])
@pytest.mark.parametrize("how", ["corrected", "lapsed", "everyone left", "seated by hand"])
def test_a_wait_that_is_over_never_swallows_the_next(event, waiting, how, chore_ran):
    now, expected = later(10), [3, 4]
    if how == "corrected":
        ENDINGS[how](waiting[2])
        expected = [4]
    elif how == "lapsed":
        now = later(20)
    elif how == "everyone left":
        for player in players_of(waiting[0]):
            move(event, player, "resting")
    else:
        seat_by_hand(event, players_of(waiting[0]), **BY)
    if chore_ran:
        propose(event, now)
    flag_last_hand(waiting[3], **BY)
    finish(waiting[1], now=now)
    assert propose(event, now) is None
    assert (awaited(event, now), event.wait_began_at) == (expected, now)


def test_a_wait_lapses_after_fifteen_minutes(event, waiting):
    assert propose(event, later(14, 59)) is None
    assert propose(event, later(15))
    assert not event.games.filter(awaited=True).exists()


def test_a_lapse_is_recorded_even_with_too_few_to_seat(event, waiting):
    move(event, players_of(waiting[0])[0], "gone")
    propose(event, later(15))
    assert (event.changes.last().kind, event.wait_began_at) == (ChangeKind.WAIT_CHANGED, None)


@pytest.mark.parametrize("hour", [12, 16, 20, 22])
def test_a_wait_lapses_five_minutes_before_the_regulation_changes(hour):
    event = make_event(players=8)
    first, second = start(event, at(2, hour - 1))
    flag_last_hand(second, **BY)
    finish(first, now=at(2, hour - 1, 50))
    assert propose(event, at(2, hour - 1, 54, 59)) is None
    assert propose(event, at(2, hour - 1, 55))


def test_no_wait_begins_inside_the_margin(event, games):
    flag_last_hand(games[1], **BY)
    finish(games[0], now=at(2, 15, 57))
    assert propose(event, at(2, 15, 57))


def test_staff_can_seat_now(event, waiting):
    assert seated(seat_now(event, **BY)) == set(players_of(waiting[0]))
    assert awaited(event) is None
    with refused("stale_proposal"):
        seat_now(event, **BY)


def test_waiting_for_the_next_table_ends_with_any_table(event, games):
    finish(games[0])
    assert wait_for_next_table(propose(event), **BY) is None
    enter(games[1], ron(0, 1))
    flag_last_hand(games[2], **BY)
    assert propose(event) is None
    assert current_wait(event, NIGHT).sentence() == "Waiting for the next table to finish"
    finish(games[3])
    assert seated(propose(event)) == set(players_of(games[0], games[3]))


def test_there_has_to_be_a_table_and_time_to_wait_for(event):
    with refused("nothing_to_wait_for"):
        wait_for_next_table(propose(event), **BY)
    finish(start(event)[0])
    with refused("too_late_to_wait"):
        wait_for_next_table(propose(event), actor=STAFF, now=at(2, 11, 58))


def test_an_ended_game_cannot_be_flagged(waiting):
    with refused("game_over"):
        flag_last_hand(waiting[0], **BY)
