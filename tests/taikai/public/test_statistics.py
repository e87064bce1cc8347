import re

from taikai.public.plot import value_axis
from tests.cast import at, enter, make_event, paper, play_paper_game, ron, start_game
from tests.taikai.public.pages import STATISTICS, html_of, names_in_order, text_of
from tournament.models import Event

ORPHANS = {"concealed": "19m19p199s1234567z", "winning_tile": "7z"}


def test_before_any_game_the_pages_say_what_will_come(event):
    assert all("appear when the first game ends" in text_of(path) for path in STATISTICS)


def test_the_race_runs_by_the_halls_clock_over_shaded_windows(event):
    for hour in (10, 17):
        enter(start_game(event, now=at(2, hour)), paper(), now=at(2, hour + 1))
    html = html_of(f"statistics/?player={event.players.all()[3].pk}")
    assert re.findall(r'class="x"[^>]*>([^<]+)', html) == [f"{h}:00" for h in range(10, 19, 2)]
    bands = re.findall(r'class="band (\w+)" x="([\d.]+)%" width="([\d.]+)%"', html)
    assert bands == [("special", "25.0", "50.0"), ("warm", "75.0", "25.0")]
    # −31 and then −93, on an axis from +150 to −100.
    assert 'followed" points="0.0,60.0 12.5,72.4 100.0,97.2 100.0,97.2"' in html


def test_in_a_large_field_the_race_draws_the_leaders_and_whoever_is_followed(db):
    event = make_event(Event.Format.TOURNAMENT, players=20)
    players = list(event.players.all())
    for start in range(0, 20, 4):
        play_paper_game(event, 45000, 35000, 25000, 15000, players=players[start : start + 4])
    assert "Player 20" not in text_of("statistics/").split("Awards")[0]
    html = html_of(f"statistics/?player={players[-1].pk}")
    assert (html.count("<polyline"), html.count("<title>Player 20")) == (16, 1)


def test_an_axis_has_round_steps_that_hold_every_value():
    scale, ticks = value_axis([-1500, 61000], 25000, 1000, str)
    assert [int(tick.label) for tick in ticks] == list(range(-5000, 65001, 10000))
    assert (scale(65000), scale(-5000)) == ("0.0", "100.0")
    assert [tick.label for tick in value_axis([0], 0, 10, str)[1]] == ["0", "10"]


def test_rates_awards_gallery_and_head_to_head(event):
    yakuman = {"outcome": "ron", "wins": [{"winner": 2, "from": 3, "tiles": ORPHANS}]}
    enter(start_game(event), ron(1, 0, riichi=[1]), yakuman)
    play_paper_game(event)
    rates = text_of("statistics/rates/")
    assert "Player 02 2.00 50.0% 0.0% 50.0% 0.0% 1,000 – 2" in rates
    assert "1 paper game is left out" in rates
    assert names_in_order("statistics/rates/?sort=average_loss&reverse=1")[:2] == ["04", "01"]
    assert "Biggest hand 32,000 Player 03" in text_of("statistics/")
    assert "Kokushi musou Player 03 from Player 04 32,000" in text_of("statistics/yaku/")
    assert "games/1/hands/2/" in html_of("statistics/yaku/")
    third, fourth = event.players.all()[2:4]
    duel = text_of(f"statistics/head-to-head/?a={third.pk}&b={fourth.pk}")
    assert "Player 03 2–0 Player 04 Games together 2" in duel
    assert "Rons from the opponent 1 Deal-ins to the opponent 0" in duel
