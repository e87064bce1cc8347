import pytest

from tests.cast import refused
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
from tournament.actions import overrides
from tournament.actions.players import add_players
from tournament.actions.proposals import confirm_proposal
from tournament.actions.tables import set_table_open
from tournament.actions.waiting import flag_last_hand

pytestmark = pytest.mark.django_db


def logged(event):
    return list(event.draws.values_list("kind", flat=True))


def test_a_swap_exchanges_two_seats_and_outlasts_a_table_joining():
    event = club(8)
    old = propose(event)
    one, other = old.tables[0][0], old.tables[1][3]
    new = overrides.swap_players(old, one, other, **BY)
    assert new.tables == [[other, *old.tables[0][1:]], [*old.tables[1][:3], one]]
    add_players(event, "ABCD", **BY)
    assert propose(event).tables[:2] == new.tables
    with refused("stale_proposal"):
        overrides.swap_players(old, one, other, **BY)


def test_a_swap_hands_the_bye_over():
    event = club(6)
    old = propose(event)
    new = overrides.swap_players(old, old.byes[0], old.tables[0][1], **BY)
    assert set(new.byes) == {old.tables[0][1], old.byes[1]}
    assert logged(event) == ["draw", "swapped"]
    with refused("nothing_to_swap"):
        overrides.swap_players(new, *new.byes, **BY)
    move(event, new.tables[0][0], "gone")
    assert propose(event).byes == [old.tables[0][1]]


def test_a_redraw_is_logged_with_the_bye_that_it_threw_away():
    event = club(17)
    old = propose(event, seed=1)
    new = overrides.redraw(old, seed=2, **BY)
    draw = event.draws.last()
    assert (draw.kind, draw.seed, draw.players, draw.byes) == ("redraw", 2, old.byes, new.byes)
    assert len(draw.candidates) == 17
    assert new.byes != old.byes


def test_a_volunteer_goes_first_and_withdrawing_brings_the_drawn_bye_back():
    event = club(9)
    old = propose(event)
    volunteer = old.tables[1][0]
    assert overrides.set_volunteer(event, volunteer, **BY).byes == [volunteer]
    again = overrides.set_volunteer(event, volunteer, False, **BY)
    assert (again.tables, again.byes) == (old.tables, old.byes)
    assert logged(event) == ["draw", "volunteered", "withdrew"]


def test_too_many_volunteers_draw_among_themselves():
    event = club(8)
    first, second = start(event)
    add_players(event, ["Ninth"], **BY)
    flag_last_hand(second, **BY)
    finish(first)
    offers = sorted(players_of(first)[:2])
    for player in offers:
        assert overrides.set_volunteer(event, player, **BY) is None
    finish(second)
    assert propose(event).byes[0] in offers
    assert [each["player"] for each in event.draws.last().candidates] == offers


def test_a_table_kept_together_skips_the_wait_the_lottery_and_a_redraw():
    event = club(13)
    games = start(event)
    flag_last_hand(games[1], **BY)
    finish(games[0])
    four = players_of(games[0])
    proposal = overrides.keep_together(event, four, **BY)
    assert (seated(proposal), proposal.byes) == (set(four), [])
    finish(games[1])
    proposal = overrides.redraw(propose(event), seed=5, **BY)
    assert set(proposal.tables[0]) == set(four)
    assert len(event.draws.last().candidates) == 5
    overrides.keep_together(event, four, False, **BY)
    proposal = overrides.redraw(propose(event), seed=5, **BY)
    assert set(four) not in map(set, proposal.tables)


def test_keeping_four_together_needs_them_free_and_a_table():
    event = club(4)
    four = propose(event).tables[0]
    move(event, four[0], "resting")
    with refused("not_free"):
        overrides.keep_together(event, four, **BY)
    with refused("too_few_free"):
        overrides.seat_now(event, **BY)
    move(event, four[0], "present")
    set_table_open(event.tables.get(), False, **BY)
    with refused("no_free_table"):
        overrides.keep_together(event, four, **BY)
    with refused("no_free_table"):
        overrides.seat_by_hand(event, four, **BY)


def test_a_no_show_is_replaced_in_one_step():
    event = club(6)
    old = propose(event)
    missing = old.tables[0][0]
    new = overrides.replace_no_show(old, missing, **BY)
    assert (new.tables, new.byes) == ([[old.byes[1], *old.tables[0][1:]]], old.byes[:1])
    assert event.players.get(pk=missing).attendance == "resting"
    assert players_of(*confirm_proposal(new, **BY)) == new.tables[0]


def test_a_table_built_by_hand_starts_at_once_and_the_bye_is_served():
    event = club(5)
    proposal = propose(event)
    game = overrides.seat_by_hand(event, proposal.tables[0][::-1], **BY)
    assert players_of(game) == proposal.tables[0][::-1]
    assert [bye.player_id for bye in event.byes.all()] == proposal.byes
    assert logged(event) == ["draw", "by_hand"]
    with refused("already_seated"):
        overrides.seat_by_hand(event, [*proposal.byes, *proposal.tables[0][:3]], **BY)


def test_the_rest_of_a_proposal_stands_when_one_table_starts_by_hand():
    event = club(13)
    old = propose(event)
    overrides.seat_by_hand(event, old.tables[1], table_number=2, **BY)
    new = propose(event, seed=7)
    assert (new.tables, new.table_numbers, new.byes) == (old.tables[::2], [1, 3], old.byes)


def test_a_fixed_event_has_no_pool_to_override():
    with refused("not_rolling"):
        overrides.seat_now(tournament(8), **BY)


def test_a_bye_taken_over_from_a_volunteer_survives_too():
    event = club(5)
    volunteer, other = propose(event).tables[0][:2]
    overrides.swap_players(overrides.set_volunteer(event, volunteer, **BY), volunteer, other, **BY)
    add_players(event, "ABCD", **BY)
    assert propose(event).byes == [other]


def test_a_swap_keeps_the_byes_of_a_hall_with_too_few_tables():
    event = club(9)
    propose(event)
    set_table_open(event.tables.get(number=2), False, **BY)
    old = propose(event)
    assert overrides.swap_players(old, *old.tables[0][:2], **BY).byes == old.byes
