"""What the hall sees of a tournament with fixed rounds, teams and a cut."""

import pytest

from scoring.actions.cut import make_cut
from tests.cast import enter, paper
from tests.taikai.public.pages import text_of
from tests.tournament.seating.floor import BY, plan, players_of, start_next, tournament
from tournament.actions.teams import set_teams

pytestmark = pytest.mark.django_db


@pytest.fixture
def cup():
    """After the first of two rounds; each table's players then make a team."""
    event = tournament(8, preset="ema-2025")
    plan(event, 2)
    start_next(event)
    first, second = event.games.all()
    enter(first, paper(45000, 35000, 25000, 15000))
    enter(second, paper(46500, 34000, 24500, 15000))
    ids = players_of(first, second)
    set_teams(event, {"Cranes": [ids[0], ids[4]], "Turtles": [ids[3], ids[7]]}, **BY)
    return event


def test_between_rounds_the_wall_names_the_next_and_ranks_the_teams(cup):
    wall = text_of("wall/")
    assert "Next: round 2" in wall
    assert "Team standings Games Points 1 Cranes 2 +61.5 2 Turtles 2 −60.0" in wall
    start_next(cup)
    assert "Next: round" not in text_of("wall/")


def test_a_column_with_tenths_shows_them_in_every_row(cup):
    for path in ("", "wall/", "games/", "statistics/"):
        assert "+31.5" in text_of(path)
        assert "+30.0" in text_of(path)


def test_the_rule_sheet_tells_of_teams_and_of_a_cut_once_it_is_made(cup):
    assert "Teams are ranked by all the points" in text_of("rules/")
    assert "cut" not in text_of("rules/")
    make_cut(cup, 4, "half", **BY)
    assert "the top 4 play on with half their points" in text_of("rules/")


def test_a_cut_is_a_line_on_the_wall_and_no_step_in_the_race(cup, client):
    make_cut(cup, 4, "half", **BY)
    assert client.get("/e/test-cup/wall/").text.count('class="cut"') == 1
    chart = client.get("/e/test-cup/statistics/").context["chart"]
    assert [tick.label for tick in chart.x_ticks] == ["0", "1"]


def test_the_printed_standings_have_the_cut_and_the_teams(cup, client, organiser):
    cup.memberships.create(user=organiser, role="organiser")
    make_cut(cup, 4, "all", **BY)
    client.force_login(organiser)
    page = client.get("/e/test-cup/manage/print/standings/").text
    assert page.count('class="cut"') == 1
    assert "Cranes" in page
