from functools import partial

import pytest

from scoring.actions.closing import close_event
from tests.cast import NOBODY_TENPAI, enter
from tests.taikai.seating.pages import press, url, words
from tests.tournament.seating.floor import BY, finish, later, move, plan, start_next, tournament
from tournament.actions.players import add_players


@pytest.fixture
def event(organiser):
    return tournament(9, organiser=organiser)


@pytest.fixture
def tap(organiser_client, event):
    return partial(press, organiser_client, event)


@pytest.fixture
def see(organiser_client, event):
    return lambda name, query="": words(organiser_client.get(url(name, event) + query))


def test_from_planning_to_the_final(tap, see, event):
    assert "No rounds are planned yet" in see("board")
    assert "Seat round 1" in tap("plan", plan="", method="swiss", count=2)
    assert "seated from the standings" in see("schedule")
    assert "Start round 1" in tap("seat_round")
    assert "2 tables are still playing" in tap("start_round")
    finish(*event.games.all())
    assert "Start round 2" in tap("seat_round")
    assert "Seat round 2" in tap("cut", size=4, carry="half", rounds=1)
    assert "The last cut kept 4 players" in see("cut")
    assert "The last cut" not in tap("undo_cut")


def test_a_tie_on_the_cut_line_offers_the_names(tap, event):
    add_players(event, "ABC", **BY)
    plan(event, 1)
    games = start_next(event)
    finish(*games)
    values = {"size": 4, "carry": "all", "rounds": 1}
    assert "Who goes on, of those who tie" in tap("cut", **values)
    second = games[0].seats.get(wind=1).player_id
    tap("cut", chosen=second, **values)
    assert second in event.cuts.get().players


def test_a_refused_schedule_keeps_what_was_pasted(tap, see):
    page = tap("plan", supply="", text="1 2 3 4\n5 6 7 77")
    assert "there is no player 77" in page
    assert "5 6 7 77" in page
    assert "Start round 1" in tap("plan", supply="", text="1 2 3 4\n5 6 7 8")
    assert "Supplied by the organiser" in see("plan")


@pytest.mark.parametrize("method", ["schedule", "swiss"])
def test_a_changed_field_is_pointed_out_and_re_planned(tap, see, event, method):
    plan(event, 2, method=method)
    tap("seat_round")
    move(event, event.rounds.first().tables[0][0], "gone")
    add_players(event, ["Late"], attendance="expected", **BY)
    assert "In the plan, but not here" in see("board")
    assert "Not in the plan: Late" in see("board")
    assert "but not here" not in tap("replan")
    assert len(event.rounds.first().players) == 9
    tap("replan", present_only="")
    assert len(event.rounds.first().players) == 8


def test_swapping_and_starting_with_a_substitute(tap, see, event):
    (first,) = plan(event, 1)
    (bye,), east = first.byes, first.tables[0][0]
    tap("swap_in_round", player=[bye, east])
    assert "has changed" in tap("start_round", plan=first.planned_in)
    move(event, bye, "resting")
    assert "Substitute: Guest" in tap("start_round", absent=bye, substitute="Guest")
    assert "Substitute: Guest" in see("schedule", "?round=1")
    assert "Start round 1" in tap("take_back")


def test_the_clock_runs_out_and_staff_finish_the_game(tap, see, event, clock):
    tap("settings", round_minutes=60, time_up="this_hand")
    plan(event, 1)
    game, _ = start_next(event)
    assert "+5 min" in tap("extra_time", game.number, minutes="５")
    assert "is not a number" in tap("set_clock", minutes="soon")
    tap("set_clock", minutes=10)
    enter(game, NOBODY_TENPAI, now=later(14))
    assert "finish the game" not in see("board")
    enter(game, NOBODY_TENPAI, now=later(16))
    clock.move_to(later(17))
    assert "Time is up: finish the game" in see("board")
    for _ in range(2):
        tap("time_up", game.number, after=game.last_key, revision=game.revision)
    assert (game.results.current().count(), game.entries.count()) == (4, 3)


def test_teams_are_typed_and_shown_again(tap):
    assert "no player called “Nobody”" in tap("teams", text="Red, Nobody")
    page = tap("teams", text="Red, Player 01, Player 02\nBlue, Player 03")
    assert "Red,Player 01,Player 02 Blue,Player 03" in page
    assert "Team standings" in page


def test_the_desk_finishes_a_game_that_has_played_its_last_hand(tap, event, organiser_client):
    tap("settings", round_minutes=60, time_up="this_hand")
    plan(event, 1)
    game, _ = start_next(event)
    enter(game, NOBODY_TENPAI, now=later(61))
    desk = f"/e/{event.slug}/desk/"
    (item,) = organiser_client.get(desk).context["attention"]
    assert item.title == "Table 1 has played its last hand"
    assert organiser_client.post(item.button.url, item.sent).url == desk
    game.refresh_from_db()
    assert game.status == "finished"


def test_staff_enter_a_substitutes_hands_under_their_own_name(tap, event, organiser_client):
    plan(event, 1)
    game, _ = start_next(event)
    absent = game.seats.first().player
    tap("stand_in", game.number, player=absent.pk, name="Guest", points="-30", substitute="")
    address = f"/e/{event.slug}/staff/games/{game.number}/"
    assert organiser_client.get(f"{address}state/").json()["names"][0] == "Guest"
    sheet = words(organiser_client.get(f"{address}sheet/"))
    assert f"Guest sits in for {absent.name} · fixed points −30" in sheet


def test_after_the_last_round_the_board_leads_to_closing_and_then_has_no_buttons(see, event):
    plan(event, 1)
    games = start_next(event)
    assert "Close the books" not in see("board")
    finish(*games)
    assert "Close the books" in see("board")
    close_event(event, **BY)
    assert see("board").strip().endswith("The books are closed. Results can no longer be changed.")


@pytest.mark.parametrize(("query", "shown"), [("", False), ("?hall=1", True), ("?q=pl", True)])
def test_a_search_stays_on_the_players_half_of_the_board(event, organiser_client, query, shown):
    assert organiser_client.get(url("board", event) + query).context["shows_hall"] == shown
