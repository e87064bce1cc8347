from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from tests.cast import NIGHT, at, make_event
from tests.tournament.seating.floor import (
    BY,
    club,
    finish,
    move,
    plan,
    players_of,
    propose,
    start,
    start_next,
    tournament,
)
from tournament.actions.players import add_players
from tournament.actions.tables import add_table
from tournament.actions.waiting import flag_last_hand
from tournament.audience import Audience
from tournament.queries.whereabouts import whereabouts

pytestmark = pytest.mark.django_db


def where(event, now=NIGHT, frozen_in=None):
    event.refresh_from_db()
    return whereabouts(Audience(event, frozen_in), now)


def sentences(event, **options):
    return Counter(each.sentence for each in where(event, **options).values())


def test_everyone_is_somewhere():
    event = club(9)
    first, second = start(event)
    for attendance in ("expected", "resting", "gone", "waitlisted"):
        add_players(event, [attendance], attendance=attendance, **BY)
    away = {"Not checked in yet": 1, "Resting": 1, "Has left": 1, "Playing at table 2": 4}
    assert sentences(event) == away | {"Playing at table 1": 4, "Has a bye": 1}
    flag_last_hand(second, **BY)
    finish(first)
    assert sentences(event) == away | {"Waiting for table 2 (South 4)": 5}
    assert sentences(event, frozen_in=1) == away | {"Waiting for the next table to finish": 5}
    with translation.override("ja"):
        assert sentences(event)["2卓（南4局）の終了待ち"] == 5


def test_a_proposed_seat_and_a_rest_to_come():
    event = club(4)
    south = propose(event).tables[0][1]
    found = where(event)[south]
    assert (found.state, found.table, found.wind) == ("proposed", 1, 1)
    assert found.sentence == "Next: table 1, South"
    start(event)
    move(event, south, "resting")
    assert (where(event)[south].state, where(event)[south].then.state) == ("playing", "resting")


def test_what_the_pool_lacks():
    event = make_event(players=3)
    assert sentences(event) == {"Waiting for more players": 3}
    add_table(event, **BY)
    add_players(event, ["Fourth"], **BY)
    start(event)
    add_players(event, "ABCD", **BY)
    assert sentences(event)["Waiting for a free table"] == 4
    assert sentences(event, now=at(2, 22))["No more games will start"] == 4


def test_after_the_last_round_nobody_is_told_to_wait_for_another():
    event = tournament(4)
    plan(event, 1)
    finish(*start_next(event))
    assert sentences(event) == {"No further round is planned": 4}


def test_the_next_round_is_known_while_this_one_plays():
    event = tournament(5)
    assert sentences(event) == {"The next round has not been seated": 5}
    first, second = plan(event, 2)
    (game,) = start_next(event)
    found = where(event)
    assert (found[first.byes[0]].state, found[first.byes[0]].then.round) == ("bye", 2)
    assert found[second.byes[0]].then.sentence == "Round 2: bye"
    assert {found[player].round for player in players_of(game)} == {1}
    finish(game)
    add_players(event, ["Late"], **BY)
    assert where(event)[second.tables[0][0]].sentence == "Round 2: table 1, East"
    assert sentences(event)["No table in round 2"] == 1


def test_the_number_of_queries_does_not_grow():
    counts = []
    for size in (9, 65):
        event = club(size)
        finish(start(event)[0])
        propose(event)
        with CaptureQueriesContext(connection) as queries:
            assert len(where(event)) == size
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 6


def test_a_bye_is_over_once_its_player_has_played():
    event = club(5)
    start(event)
    late = add_players(event, "ABC", **BY)
    finish(*start(event))
    move(event, late[0].pk, "gone")
    assert sentences(event)["Waiting for more players"] == 3
