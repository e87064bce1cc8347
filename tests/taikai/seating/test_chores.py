import pytest

from taikai.seating import chores
from tests.cast import NIGHT, at
from tests.tournament.seating.floor import BY, club, finish, later, start, tournament
from tournament.actions.waiting import flag_last_hand
from tournament.models import Event

pytestmark = pytest.mark.django_db


def settle(now):
    """A change that the chore makes wakes it once more."""
    chores.run(now)
    chores.run(now)


def test_a_proposal_appears_by_itself_and_then_the_chore_is_idle(event, django_assert_num_queries):
    settle(NIGHT)
    assert len(event.proposals.get().tables) == 4
    with django_assert_num_queries(1):
        chores.run(later(60))
    chores.run(at(2, 22))
    assert not event.proposals.exists()


def test_a_wait_lapses_with_nobody_pressing_anything(event):
    games = start(event)
    flag_last_hand(games[1], **BY)
    finish(games[0])
    changes = event.changes.count()
    settle(later(14))
    assert event.changes.count() == changes
    chores.run(later(15))
    assert (event.proposals.count(), event.changes.count()) == (1, changes + 1)


def test_tables_are_made_ahead_of_the_first_seating():
    event = tournament(13)
    settle(NIGHT)
    assert [table.number for table in event.tables.all()] == [1, 2, 3]


def test_one_broken_event_does_not_stall_another(caplog):
    broken, sound = club(4, name="Broken"), club(4, name="Sound")
    Event.objects.filter(pk=broken.pk).update(timetable=[{}])
    chores.run(NIGHT)
    assert sound.proposals.exists()
    assert f"event {broken.pk}" in caplog.text
