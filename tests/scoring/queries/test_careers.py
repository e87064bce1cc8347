from copy import copy
from random import Random

import pytest
from django.db import transaction

from scoring.actions.adjustments import adjust_points
from scoring.actions.closing import close_event
from scoring.actions.corrections import correct_hand
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start
from scoring.actions.status import restore_game, void_game
from scoring.queries import counted
from scoring.queries.careers import careers
from scoring.queries.chase import chase
from scoring.queries.ledger import ledger_of
from scoring.queries.projection import projected_standings
from scoring.queries.standings import movement, standings
from scoring.queries.statistics import event_statistics
from tests.cast import NIGHT, STAFF, at, enter, make_event, paper, play_paper_game, ron, start_game
from tournament.actions.players import add_players
from tournament.actions.visibility import freeze_standings
from tournament.audience import Audience
from tournament.editing import Actor
from tournament.models import Event

BY = {"actor": STAFF, "now": at(2, 21)}
SCORES = (40600, 29500, 20400, 9500)


def public(event):
    event.refresh_from_db()
    return Audience.public(copy(event))


def by_name(audience, figures):
    return {careers(audience)[pk].name[-2:]: value for pk, value in figures.items()}


@pytest.mark.django_db(transaction=True)
def test_what_is_remembered_always_equals_a_fresh_reading(event):
    rng, players, games, seen = Random(1), list(event.players.all()[:6]), [], []

    def play():
        games.append(play_paper_game(event, players=rng.sample(players, 4)))

    def void_or_restore(game):
        (restore_game if game.status == "void" else void_game)(game, reason="test", **BY)

    changes = [
        lambda game: play(),
        lambda game: correct_hand(game, 1, paper(*rng.sample(SCORES, 4)), **BY),
        lambda game: correct_seats(game, [each.pk for each in rng.sample(players, 4)], **BY),
        lambda game: correct_start(game, at(2, rng.choice((1, 17, 20))), **BY),
        lambda game: adjust_points(event, rng.choice(players).pk, -50, reason="late", **BY),
        lambda game: add_players(event, [f"Latecomer {len(seen)}"], **BY),
        void_or_restore,
    ]
    play()
    for change in changes * 3:
        game = rng.choice(games)
        (void_or_restore if game.status == "void" else change)(game)
        seen.append(public(event))
        for audience in (seen[-1], rng.choice(seen), seen[-1]):
            remembered = standings(audience), careers(audience)
            with transaction.atomic():
                fresh = careers(audience)
            # An older version is read with today's names and start times.
            assert {row.player_id: row.points for row in remembered[0] if row.points} == {
                pk: career.total for pk, career in fresh.items() if career.total
            }
        assert remembered[1] == fresh


@pytest.mark.django_db(transaction=True)
def test_a_hand_replays_nothing_and_a_finished_game_only_itself(
    event, monkeypatch, django_assert_num_queries
):
    replayed, boil_down = [], counted._boiled_down
    monkeypatch.setattr(
        counted, "_boiled_down", lambda each: replayed.append(each.game.number) or boil_down(each)
    )
    first, second = play_paper_game(event), start_game(event)
    event_statistics(public(event))
    enter(second, ron(0, 1))
    audience = public(event)
    with django_assert_num_queries(0):
        assert event_statistics(audience).games == 1
    enter(second, {"outcome": "finish"})
    audience = public(event)
    with django_assert_num_queries(3):
        standings(audience)
    assert event_statistics(audience).hands == 1
    correct_hand(first, 1, paper(*reversed(SCORES)), **BY)
    event_statistics(public(event))
    assert replayed == [1, 2, 1]


def test_movement_is_the_effect_of_the_last_game_to_end(event):
    slow = start_game(event, table=2, players=list(event.players.all()[4:8]))
    play_paper_game(event)
    assert movement(public(event)) == {}
    enter(slow, paper(50000, 30000, 15000, 5000))
    audience = public(event)
    assert by_name(audience, movement(audience)) == {"01": -1, "02": -2, "03": -2, "04": -3}
    close_event(event, **BY)
    assert movement(public(event)) == {}


def test_in_fixed_rounds_movement_is_the_effect_of_the_whole_round(db):
    event = make_event(Event.Format.TOURNAMENT, players=8)
    players = list(event.players.all())
    for number, scores in enumerate([(33, 31, 29, 27), (0, 20, 40, 60)], 1):
        fixed_round = event.rounds.create(number=number)
        for four in (players[:4], players[4:]):
            game = play_paper_game(event, *(1000 * each for each in scores), players=four)
            event.games.filter(pk=game.pk).update(round=fixed_round)
    audience = public(event)
    assert list(by_name(audience, movement(audience)).items()) == [
        *(("04", 6), ("08", 6), ("03", 2), ("07", 2)),
        *(("02", -2), ("06", -2), ("01", -6), ("05", -6)),
    ]


def test_the_projection_adds_running_and_unconfirmed_games_but_not_unbegun_ones(event):
    play_paper_game(event)
    enter(start_game(event, 1), ron(3, 0, han=5))
    enter(start_game(event, 2), ron(0, 1, han=13), actor=Actor("Table 2", is_table_link=True))
    start_game(event, 3, players=list(event.players.all()[12:]))
    rows = {row.name[-2:]: (row.points, row.games) for row in projected_standings(public(event))}
    assert [rows[name] for name in ("01", "04", "05", "13")] == [
        (190, 2),
        (20, 2),
        (730, 1),
        (0, 0),
    ]
    freeze_standings(event, **BY)
    assert projected_standings(public(event)) == standings(public(event))


def test_the_chase_names_the_next_prize_and_the_nearest_threat(event):
    play_paper_game(event)
    ids = list(event.players.values_list("pk", flat=True))

    def gaps(index):
        found = chase(public(event), ids[index])
        return [gap and (gap.rival.place, gap.points) for gap in (found.behind, found.ahead)]

    assert gaps(0) == [None, (2, 380)]
    assert gaps(2) == [(2, 190), (4, 160)]
    play_paper_game(event, 30000, 26000, 24000, 20000, players=list(event.players.all()[4:8]))
    assert gaps(3) == [(3, 350), None]
    assert chase(public(event), ids[15]).games_short == 1
    Event.objects.update(prizes=[])
    assert gaps(3) == [(7, 110), None]


def test_a_ledger_adds_up_to_the_total_across_a_cut(event):
    player = event.players.first()
    play_paper_game(event)
    adjust_points(event, player.pk, -15, reason="late", actor=STAFF, now=NIGHT)
    event.cuts.create(stage=1, carry="half", players=[player.pk], added_in=0)
    Event.objects.update(stage=1)
    play_paper_game(event, now=at(2, 17))
    lines = ledger_of(public(event), player.pk)
    assert [(line.points, line.total) for line in lines] == [
        *((420, 420), (-15, 405), (-203, 202), (840, 1042))
    ]
    assert standings(public(event))[0].points == 1042
