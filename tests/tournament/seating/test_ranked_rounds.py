import pytest

from scoring.actions.adjustments import adjust_points
from scoring.actions.cut import make_cut, undo_cut
from scoring.actions.rounds import seat_next_round
from scoring.actions.status import restore_game, void_game
from scoring.queries.standings import standings
from tests.cast import enter, paper, refused
from tests.tournament.seating.floor import BY, finish, move, plan, start_next, tournament
from tournament.actions.settings import change_settings
from tournament.audience import Audience
from tournament.models import Event, Hanchan
from tournament.queries.rounds import played_rounds
from tournament.scheduler.lottery import Candidate
from tournament.scheduler.numbering import draw_listed
from tournament.scheduler.quality import Quality

pytestmark = pytest.mark.django_db


def table(event):
    event.refresh_from_db()
    return standings(Audience.staff(event))


def ranking(event):
    return [row.player_id for row in table(event)]


def play(event, *, ties=False):
    for number, game in enumerate(start_next(event)):
        lead = 0 if ties else 100 * number
        enter(game, paper(45000 + 2 * lead, 35000 + lead, 25000 - lead, 15000 - 2 * lead))


def after_one_round(players, method="by_rank", **options):
    event = tournament(players)
    plan(event, 3, method=method)
    seat_next_round(event, seed=1, **BY)
    play(event, **options)
    return event


def test_seating_by_rank_counts_penalties():
    event = after_one_round(8)
    leader = event.players.get(pk=ranking(event)[0])
    adjust_points(event, leader.pk, -2000, reason="Late", **BY)
    top, bottom = seat_next_round(event, **BY).tables
    assert set(top) == set(ranking(event)[:4])
    assert leader.pk in bottom


def test_a_game_that_awaits_confirmation_counts_for_the_seating():
    event = after_one_round(8)
    top = set(ranking(event)[:4])
    event.results.all().delete()
    Hanchan.objects.update(unconfirmed=True)
    assert set(seat_next_round(event, **BY).tables[0]) == top


def test_swiss_rounds_avoid_repeats_and_log_their_byes():
    tournament(3, name="Takes the first ids")
    event = after_one_round(17, "swiss")
    second = seat_next_round(event, seed=2, **BY)
    draw = event.draws.last()
    assert (draw.kind, draw.rounds, draw.seed, draw.byes) == ("draw", [2], 2, second.byes)
    (number,) = draw_listed([Candidate(**each) for each in draw.candidates], 1, fair=True, seed=2)
    assert [draw.candidates[number - 1]["player"]] == second.byes
    play(event)
    quality = Quality.of(played_rounds(event))
    assert (quality.repeats, quality.bye_spread) == (0, 1)


def test_seating_again_is_a_redraw():
    event = after_one_round(5)
    bye = seat_next_round(event, **BY).byes
    seat_next_round(event, **BY)
    assert (event.draws.last().kind, event.draws.last().players) == ("redraw", bye)


def test_a_ranked_round_waits_for_the_last_table():
    event = after_one_round(8)
    seat_next_round(event, **BY)
    finish(start_next(event)[0])
    with refused("round_in_play"):
        seat_next_round(event, **BY)
    scheduled = tournament(8)
    plan(scheduled, 1)
    with refused("not_ranked"):
        seat_next_round(scheduled, **BY)


def test_under_a_freeze_the_order_of_tables_and_candidates_hides_the_ranking():
    event = after_one_round(33)
    Event.objects.update(frozen_in=1)
    order = ranking(event)
    tops = [
        [min(map(order.index, four)) for four in seat_next_round(event, **BY).tables]
        for _ in range(3)
    ]
    assert any(each != sorted(each) for each in tops)
    candidates = [each["player"] for each in event.draws.last().candidates]
    assert candidates == sorted(candidates)


@pytest.mark.parametrize(("carry", "kept"), [("all", 302), ("half", 151), ("none", 0)])
def test_a_cut_carries_points_and_seats_only_the_finalists(carry, kept):
    event = after_one_round(8)
    before = table(event)
    assert before[0].points == 302
    make_cut(event, 4, carry, **BY)
    assert {row.player_id: row.points for row in table(event)}[before[0].player_id] == kept
    final = seat_next_round(event, **BY)
    assert (final.number, final.players) == (2, {row.player_id for row in before[:4]})
    play(event)
    assert set(ranking(event)[:4]) == final.players
    with refused("cut_played"):
        undo_cut(event, **BY)


def test_a_finalist_who_has_left_makes_room():
    event = after_one_round(8)
    order = ranking(event)
    move(event, order[0], "gone")
    assert make_cut(event, 4, "all", **BY).players == sorted(order[1:5])


def test_a_tie_across_the_line_is_for_staff_to_settle():
    event = after_one_round(12, ties=True)
    order = ranking(event)
    with refused("cut_tied"):
        make_cut(event, 4, "all", **BY)
    assert make_cut(event, 4, "all", chosen=[order[5], order[11]], **BY).players == sorted(
        [*order[:3], order[5]]
    )
    undo_cut(event, **BY)
    assert (event.stage, event.rounds.count(), ranking(event)) == (0, 1, order)


def test_a_cut_needs_a_size_a_carry_and_settled_games():
    event = after_one_round(8)
    for size, carry, code in [
        (6, "all", "bad_cut_size"),
        (12, "all", "bad_cut_size"),
        (4, "x", "bad_carry"),
    ]:
        with refused(code):
            make_cut(event, size, carry, **BY)
    seat_next_round(event, **BY)
    start_next(event)
    with refused("games_unsettled"):
        make_cut(event, 4, "all", **BY)


def test_players_without_enough_games_for_a_place_do_not_all_tie_at_the_cut():
    event = after_one_round(8)
    order = ranking(event)
    change_settings(event, {"minimum_games": 2}, **BY)
    assert make_cut(event, 4, "all", **BY).players == sorted(order[:4])


def test_what_came_under_an_undone_cut_comes_before_the_next_cut():
    event = after_one_round(8)
    make_cut(event, 4, "half", **BY)
    seat_next_round(event, **BY)
    [game] = start_next(event)
    void_game(game, reason="Wrong finalists", **BY)
    leader = ranking(event)[0]
    adjust_points(event, leader, -100, reason="Late", **BY)
    undo_cut(event, **BY)
    restore_game(game, **BY)
    enter(game, paper(30000, 30000, 30000, 30000))
    make_cut(event, 4, "half", **BY)
    points = {row.player_id: row.points for row in table(event)}
    assert (points[leader], game.stage) == ((302 - 100) // 2, 0)
