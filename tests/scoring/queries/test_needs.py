from copy import copy
from random import Random

import pytest
from django.db import transaction

from scoring.actions.marks import mark_hand
from scoring.engine.stated import value_table
from scoring.engine.value import total_points
from scoring.queries.needs import needs_in
from scoring.queries.projection import projected_standings
from scoring.sheet import terms_of
from tests.cast import STAFF, at, enter, make_event, play_paper_game, ron, start_game
from tournament.actions.visibility import freeze_standings
from tournament.audience import Audience


def last_hand(scores, honba=0, sticks=0):
    return {"outcome": "checkpoint", "scores": scores, "round": 7, "honba": honba, "sticks": sticks}


def targets(event, game, seat):
    event.refresh_from_db()
    found = needs_in(Audience.public(copy(event)), game)[seat]
    return {(each.overall, each.place): each.need for each in found.targets}


def test_places_at_the_table_count_honba_sticks_and_seat_order(event):
    game = start_game(event)
    assert needs_in(Audience.public(event), game) == []
    enter(game, last_hand([30000, 24000, 23000, 22000], honba=1, sticks=1))
    first = targets(event, game, 1)[False, 1]
    # 6,000 behind, and a direct 2,300 gains 2 × 2,600 + 1,000.
    assert {seat: win.value for seat, win in first.ron.items()} == {0: 2300, 2: 5200, 3: 5200}
    freeze_standings(event, actor=STAFF, now=at(2, 1))
    assert needs_in(Audience.public(event), game) == []


@pytest.mark.parametrize(("seed", "hour"), [(1, 13), (2, 20)])
def test_prize_places_agree_with_really_playing_every_ron(event, seed, hour):
    """Each candidate is entered and rolled back, and the projected standings judge it."""
    rng, now = Random(seed), at(2, hour)
    play_paper_game(event, 31000, 26000, 23000, 20000, now=now)
    game, other = start_game(event, 1, now=now), start_game(event, 2)
    enter(other, ron(0, 1, han=5))
    lead = 100 * rng.randint(10, 60)
    enter(game, last_hand([25000 + lead, 24000, 25000 - lead, 25000], 2, 1), now=now)
    marks = {"riichi": [0]} | ({"dice": 9, "reroll": 6} if game.special_rules else {})
    mark_hand(game, marks, after=game.last_key, actor=STAFF, now=now)
    seat, discarder, player = 2, 1, game.seats.get(wind=2).player_id
    answers = targets(event, game, seat)

    def place_after(value):
        claim = {"han": value.han, "fu": value.fu, "yakuman": value.yakuman}
        hand = {"outcome": "ron", "wins": [{"winner": seat, "from": discarder, **claim}], **marks}
        with transaction.atomic():
            enter(game, hand, now=now)
            rows = projected_standings(Audience.public(event))
            transaction.set_rollback(True)
        return next(row.place for row in rows if row.player_id == player)

    values = {
        total_points(value.base, dealer=False, tsumo=False): value
        for value in value_table(terms_of(game).rules, False)
    }
    reached = {points: place_after(value) for points, value in values.items()}
    smallest = [min(p for p in reached if reached[p] <= place) for place in (1, 2, 3)]
    assert [answers[True, place].ron[discarder].value for place in (1, 2, 3)] == smallest
    assert len(set(smallest)) > 1


@pytest.mark.django_db(transaction=True)
def test_the_answer_follows_the_other_tables(event):
    game, other = start_game(event, 1), start_game(event, 2)
    enter(game, last_hand([25000] * 4))
    before = targets(event, game, 1)[True, 1].ron[0].value
    enter(other, ron(0, 1, han=6))
    assert (before, targets(event, game, 1)[True, 1].ron[0].value) == (1000, 24000)


def marked(event, scores, **marks):
    game = start_game(event)
    enter(game, last_hand(scores))
    mark_hand(game, marks, after=game.last_key, actor=STAFF, now=at(2, 1))
    return game


@pytest.mark.parametrize(
    ("preset", "needed"), [("marathon", 6400), ("sendai", 6400), ("m-league", 5200)]
)
def test_a_riichi_marked_on_900_counts_only_where_the_rules_let_it_stand(db, preset, needed):
    event = make_event(preset=preset)
    game = marked(event, [40000, 34000, 25100, 900], riichi=[3])
    assert targets(event, game, 1)[False, 1].ron[2].value == needed


def test_marked_fines_count_and_a_dead_hand_cannot_win(event):
    game = marked(event, [30000, 24000, 23000, 23000], fines=[0], dead=[2])
    assert targets(event, game, 1)[False, 1].ron[2].value == 4500
    first = targets(event, game, 2)[False, 1]
    assert {first.tsumo, *first.ron.values()} == {None}
