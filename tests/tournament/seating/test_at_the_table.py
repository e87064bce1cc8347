"""The clock, substitutes, no-shows and teams."""

import pytest

from scoring.actions.corrections import undo_hand
from scoring.actions.cut import make_cut
from scoring.actions.stand_ins import replace_in_game, set_substitute
from scoring.queries.tables import table_view
from scoring.queries.teams import team_standings
from scoring.queries.time_up import played_out
from tests.cast import NOBODY_TENPAI, STAFF, enter, paper, refused, ron
from tests.tournament.seating.floor import (
    BY,
    club,
    later,
    plan,
    players_of,
    start,
    start_next,
    tournament,
)
from tournament.actions.clock import set_extra_time, set_round_clock
from tournament.actions.settings import change_settings
from tournament.actions.teams import read_teams, set_teams
from tournament.audience import Audience
from tournament.queries.clock import deadline_of
from tournament.queries.rounds import field_of

pytestmark = pytest.mark.django_db

SCORES = paper(45000, 35000, 25000, 15000)


def timed_games(**settings):
    event = tournament(8)
    change_settings(event, {"round_minutes": 75, **settings}, **BY)
    plan(event, 2)
    return start_next(event)


def points(game):
    return list(game.results.current().order_by("wind").values_list("points", flat=True))


def test_extra_time_is_per_table_and_moves_with_the_clock():
    first, second = timed_games()
    set_extra_time(first, 5, **BY)
    assert (deadline_of(first), deadline_of(second)) == (later(80), later(75))
    set_round_clock(first.event, 30, actor=STAFF, now=later(60))
    assert [deadline_of(game) for game in first.event.games.all()] == [later(95), later(90)]
    with refused("bad_minutes"):
        set_extra_time(first, -1, **BY)


def test_a_rolling_event_has_no_clock():
    (game,) = start(club(4))
    with refused("no_clock"):
        set_extra_time(game, 5, **BY)
    with refused("no_clock"):
        set_round_clock(game.event, 5, **BY)


@pytest.mark.parametrize(("rule", "hands"), [("this_hand", 1), ("one_more", 2)])
def test_time_up_allows_this_hand_or_one_more(rule, hands):
    game, _ = timed_games(time_up=rule)
    enter(game, NOBODY_TENPAI, now=later(74))
    for _ in range(hands):
        assert played_out(game.event, [game]) == set()
        enter(game, NOBODY_TENPAI, now=later(76))
    assert played_out(game.event, [game]) == {game.pk}
    undo_hand(game, game.last_key, **BY)
    assert played_out(game.event, [game]) == set()


def test_a_substitute_scores_as_played_or_fixed_and_for_that_game_only():
    game, other = timed_games()
    east, south = players_of(game)[:2]
    set_substitute(game, east, "Fixed", fixed_points=-300, **BY)
    set_substitute(game, south, "Played", **BY)
    assert table_view(Audience.public(game.event), game).names[:2] == ["Fixed", "Played"]
    enter(game, SCORES)
    enter(other, SCORES)
    assert points(game) == [-300, 100, -100, -300]
    set_substitute(game, east, "", **BY)
    assert points(game) == [300, 100, -100, -300]
    assert not any(seat.substitute for each in start_next(game.event) for seat in each.seats.all())
    with refused("bad_fixed_points"):
        set_substitute(game, east, "", fixed_points=0, **BY)
    with refused("not_seated"):
        set_substitute(game, players_of(other)[0], "Lost", **BY)


def test_a_no_show_in_a_game_just_started_gives_way_to_the_last_bye():
    event = club(6)
    (game,) = start(event)
    first_bye, last_bye = event.byes.values_list("player", flat=True)
    east, *others = players_of(game)
    assert replace_in_game(game, east, **BY).pk == last_bye
    assert players_of(game) == [last_bye, *others]
    assert list(event.byes.values_list("player", flat=True)) == [first_bye]
    assert event.players.get(pk=east).attendance == "resting"
    assert event.draws.last().players == [east, last_bye]
    with refused("nobody_free"):
        replace_in_game(game, last_bye, east, **BY)
    enter(game, ron(0, 1))
    with refused("game_under_way"):
        replace_in_game(game, last_bye, **BY)


def test_team_mates_are_kept_apart_and_teams_ranked_by_their_totals():
    event = tournament(16)
    field = field_of(event)
    set_teams(event, {name: field[n::4] for n, name in enumerate("ABCD")}, **BY)
    rounds = plan(event, 3)
    assert all(len({field.index(p) % 4 for p in t}) == 4 for r in rounds for t in r.tables)
    assert [team.place for team in team_standings(Audience.staff(event))] == [None] * 4
    totals = dict.fromkeys("ABCD", 0)
    for game in start_next(event):
        enter(game, SCORES)
        for player, won in zip(players_of(game), (300, 100, -100, -300), strict=True):
            totals["ABCD"[field.index(player) % 4]] += won
    event.refresh_from_db()
    teams = team_standings(Audience.staff(event))
    assert {team.name: team.points for team in teams} == totals
    best_first = sorted(totals.values(), reverse=True)
    assert [team.place for team in teams] == [best_first.index(t) + 1 for t in best_first]
    assert {team.points for team in team_standings(Audience(event, frozen_in=2))} == {0}
    make_cut(event, 4, "none", **BY)
    assert {team.name: team.points for team in team_standings(Audience.staff(event))} == totals


def test_teams_are_read_from_text_and_replace_the_old_ones():
    event = tournament(4)
    a, b, c, _ = field_of(event)
    set_teams(event, {"Old": [c]}, **BY)
    teams = read_teams(event, '"Red, Hot", player 01\n\nBlue\tPlayer 02\n')
    assert teams == {"Red, Hot": [a], "Blue": [b]}
    set_teams(event, teams, **BY)
    assert [*event.players.values_list("team__name", flat=True)] == ["Red, Hot", "Blue", None, None]
    with refused("two_teams"):
        set_teams(event, {"Red": [a], "Blue": [a]}, **BY)
    with refused("unknown_name"):
        read_teams(event, "Red, Nobody")
    with refused("empty_team"):
        read_teams(event, "Red")
