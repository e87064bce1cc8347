from collections import Counter
from hashlib import sha256

import pytest

from tests.cast import NIGHT, STAFF, at, make_event, refused
from tests.tournament.seating.floor import (
    BY,
    club,
    finish,
    move,
    players_of,
    propose,
    seated,
    start,
    tournament,
)
from tournament.actions import proposals
from tournament.actions.attendance import check_in
from tournament.actions.players import add_players
from tournament.actions.proposals import confirm_proposal
from tournament.actions.tables import add_table, set_table_open

pytestmark = pytest.mark.django_db


def arrive(event, *names):
    return [player.pk for player in add_players(event, names, **BY)]


def test_a_new_event_is_seated_with_no_set_up():
    event = make_event(players=17)
    proposal = propose(event)
    games = confirm_proposal(proposal, **BY)
    assert [players_of(game) for game in games] == proposal.tables
    assert [game.table.number for game in games] == [1, 2, 3, 4]
    assert {game.started_at for game in games} == {NIGHT}
    assert [bye.player_id for bye in event.byes.all()] == proposal.byes
    assert propose(event) is None


def test_asking_again_changes_nothing(event):
    proposal, version = propose(event), event.version
    assert (propose(event, seed=2), event.version) == (proposal, version)


def test_a_draw_is_logged_and_can_be_repeated():
    for name in ("First", "The same with other ids"):
        event = club(7, name=name)
        proposal, draw = propose(event, seed=99), event.draws.get()
        assert (len(draw.candidates), draw.seed) == (7, 99)
        lowest = sorted(range(1, 8), key=lambda n: sha256(f"99:{n}".encode()).hexdigest())[:3]
        assert [draw.candidates[number - 1]["player"] for number in lowest] == proposal.byes


def test_a_fair_draw_goes_round_everyone():
    event = club(5)
    for seed in range(10):
        finish(*start(event, seed=seed))
    byes = [bye.player_id for bye in event.byes.all()]
    assert len(set(byes[:5])) == len(set(byes[5:])) == 5


def test_the_marathon_draws_among_all_the_free():
    event = make_event(players=5)
    finish(*start(event))
    propose(event)
    assert (len(event.draws.last().candidates), event.draws.last().fair) == (5, False)


def test_starting_winds_even_out():
    event = club(4)
    for seed in range(4):
        finish(*start(event, seed=seed))
    winds = Counter(event.games.values_list("seats__player", "seats__wind"))
    assert len(winds) == 16


def test_resting_and_a_short_pool_are_no_byes():
    event = club(4)
    game = start(event)[0]
    move(event, arrive(event, "Late", "Sleepy")[1], "resting")
    assert propose(event) is None
    finish(game)
    assert not event.byes.exists()


def test_when_someone_leaves_the_old_proposal_is_refused_and_a_bye_takes_the_seat():
    event = club(10)
    old = propose(event)
    move(event, old.tables[0][2], "gone")
    with refused("stale_proposal"):
        confirm_proposal(old, **BY)
    new = propose(event, seed=2)
    assert new.byes == old.byes[:1]
    assert new.tables == [[*old.tables[0][:2], old.byes[1], old.tables[0][3]], old.tables[1]]
    assert event.draws.count() == 1


@pytest.mark.parametrize("who", ["the bye", "another", "two others"])
def test_stepping_out_and_back_never_redraws(who):
    event = club(5)
    first = propose(event)
    away = {"the bye": first.byes, "another": first.tables[0][:1]}.get(who, first.tables[0][:2])
    for attendance in ("resting", "present"):
        for player in away:
            move(event, player, attendance)
            last = propose(event, seed=player)
    assert (last.byes, event.draws.count()) == (first.byes, 1)


def test_a_bye_survives_an_arrival_and_a_table_ending():
    event = club(8)
    games = start(event)
    arrive(event, "Ninth")
    finish(games[0])
    bye = propose(event).byes
    finish(games[1])
    assert propose(event, seed=2).byes == bye
    arrive(event, "Tenth")
    assert propose(event, seed=3).byes[:1] == bye


def test_those_who_check_in_first_do_not_carry_the_byes():
    event = club(4)
    for number in range(5):
        arrive(event, f"Late {number}")
        propose(event)
    assert len(event.draws.last().candidates) == 9


def test_with_too_few_tables_the_longest_waiting_go_first():
    event = club(3)
    add_table(event, **BY)
    early = {*event.players.values_list("pk", flat=True)}
    tied = arrive(event, "A", "B", "C")
    arrive(event, "D", "E", "F")
    proposal = propose(event)
    assert seated(proposal) == early | set(tied) - set(proposal.byes)
    assert [each["player"] for each in event.draws.get().candidates] == tied
    game = confirm_proposal(proposal, **BY)[0]
    assert propose(event) is None
    finish(game)
    following = seated(propose(event))
    assert following.isdisjoint(players_of(game))
    assert following.issuperset(proposal.byes)


def test_a_closed_table_is_given_up_and_an_added_one_used():
    event = club(8)
    old = propose(event)
    set_table_open(event.tables.get(number=1), False, **BY)
    with refused("table_taken"):
        confirm_proposal(old, **BY)
    assert propose(event).table_numbers == [2]
    add_table(event, **BY)
    assert propose(event).table_numbers == [2, 3]


def test_a_proposal_shows_before_the_opening_and_goes_at_the_end(event):
    proposal = propose(event, at(1, 21))
    with refused("before_opening"):
        confirm_proposal(proposal, actor=STAFF, now=at(1, 21))
    assert propose(event, at(2, 21, 59, 59)) == proposal
    assert propose(event, at(2, 22)) is None
    assert not event.proposals.exists()


def test_fixed_rounds_have_no_proposals():
    assert propose(tournament(8)) is None


def test_the_pool_is_checked_again_after_the_search(monkeypatch):
    event, rotate = club(9), proposals.rotate
    leaving = list(event.players.values_list("pk", flat=True)[:1])

    def interrupted(*arguments, **options):
        if leaving:
            move(event, leaving.pop(), "gone")
        return rotate(*arguments, **options)

    monkeypatch.setattr(proposals, "rotate", interrupted)
    assert seated(propose(event)) == set(event.players.free().values_list("pk", flat=True))
    assert not event.draws.exists()


def test_resting_at_a_table_takes_effect_on_getting_up():
    event = club(4)
    game = start(event)[0]
    move(event, players_of(game)[0], "resting")
    assert game.seats.filter(released=False).count() == 4
    finish(game)
    assert event.players.free().count() == 3


def test_check_in_takes_only_those_who_are_expected():
    event = club(0)
    for attendance in ("expected", "resting", "waitlisted"):
        (last,) = add_players(event, [attendance], attendance=attendance, **BY)
    assert (check_in(event, **BY), check_in(event, **BY)) == (1, 0)
    assert [player.name for player in event.players.free()] == ["expected"]
    with refused("waitlisted"):
        move(event, last.pk, "present")
    with refused("bad_attendance"):
        move(event, last.pk, "playing")
