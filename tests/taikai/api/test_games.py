"""Entering and correcting games."""

import pytest

from tests.cast import NOBODY_TENPAI, TO_LAST_HAND, at, enter, paper, ron, start_game
from tournament.editing import Actor


@pytest.fixture
def game(event):
    return start_game(event)


def scores(answer):
    return answer.get("game", answer)["state"]["scores"]


def test_a_hand_is_tried_marked_entered_undone_and_put_back(as_staff, game):
    assert as_staff.post("games/1/try/", entry=ron(1, 0))["deltas"] == [-1000, 1000, 0, 0]
    marked = as_staff.put("games/1/marks/", marks={"riichi": [2]}, after="")
    assert (marked["marks"], marked["entry_count"]) == ({"riichi": [2]}, 0)
    key = as_staff.post("games/1/hands/", entry=ron(1, 0))["key"]
    assert scores(as_staff.post("games/1/undo/", key=key)) == [25000] * 4
    assert scores(as_staff.post("games/1/redo/", key=key)) == [24000, 26000, 25000, 25000]


def test_the_last_dealer_stops(as_staff, game):
    key = enter(game, *TO_LAST_HAND, ron(3, 0, 5)).key
    assert as_staff.post("games/1/stop/", key=key)["condition"] == "finished"


def test_an_entry_that_loses_a_race_is_held_until_staff_decide(as_staff, game):
    enter(game, ron(1, 0))
    for winner in (2, 3):
        sent = as_staff.send("POST", "games/1/hands/", {"entry": ron(winner, 0), "after": ""})
        assert (sent.status_code, sent.json()["status"]) == (202, "conflict")
    first, second = (row["id"] for row in as_staff.rows("held/"))
    as_staff.post(f"held/{first}/dismiss/")
    accepted = as_staff.post(f"held/{second}/accept/", replace=True)
    assert scores(accepted) == [24000, 25000, 25000, 26000]
    assert as_staff.rows("held/") == []


def test_a_preview_shows_the_moves_and_saves_nothing(as_staff, game):
    enter(game, ron(1, 0), *TO_LAST_HAND)
    before = as_staff.get("games/1/")
    shown = as_staff.put("games/1/hands/1/", entry=ron(2, 0), preview=True)
    moves = {move["after"]["player"]: move["after"]["points"] for move in shown["moves"]}
    assert (shown["saved"], moves["Player 03"]) == (False, 26)
    assert as_staff.get("games/1/") == before
    correction = {"entry": ron(2, 0), "revision": shown["game"]["revision"], "reason": "Misheard"}
    assert as_staff.put("games/1/hands/1/", **correction)["game"]["seats"] == shown["game"]["seats"]
    assert as_staff.refusal("PUT", "games/1/hands/1/", **correction) == (409, "stale_revision")
    last = as_staff.rows(f"log/?game=1&since={before['revision']}")[0]
    assert (last["kind"], last["actor"], last["reason"]) == ("game_corrected", "staff", "Misheard")


def test_a_hand_that_no_longer_fits_says_why(as_staff, game):
    enter(game, *TO_LAST_HAND, NOBODY_TENPAI)
    hands = as_staff.post("games/1/hands/1/insert/", entry=ron(1, 0))["game"]["hands"]
    assert (hands[-1]["working"], bool(hands[-1]["misfit"])) == (None, True)
    assert as_staff.rows("attention/")[0]["misfits"] == [9]
    assert as_staff.post("games/1/hands/9/remove/")["game"]["condition"] == "finished"
    assert as_staff.rows("attention/") == []


def test_a_game_is_confirmed_voided_restored_and_reopened(as_staff, game):
    enter(game, *TO_LAST_HAND, NOBODY_TENPAI, actor=Actor("Table 1", is_table_link=True))
    assert as_staff.refusal("POST", "games/1/void/") == (422, "reason_required")
    conditions = [
        as_staff.post(f"games/1/{verb}/", reason="A ruling")["game"]["condition"]
        for verb in ("confirm", "void", "restore", "reopen")
    ]
    assert conditions == ["finished", "void", "finished", "provisional"]


def test_disputes_and_calls_reach_staff_only(as_staff, anyone, game):
    as_staff.put("games/1/referee/", on=True)
    assert as_staff.put("games/1/dispute/", dispute="A miscount")["disputed"]
    [row] = as_staff.rows("attention/")
    assert (row["dispute"], bool(row["referee_called_at"])) == ("A miscount", True)
    assert "miscount" not in str(anyone.get("games/1/"))


def test_seats_and_stand_ins(as_staff, game, ids):
    replaced = as_staff.post("games/1/replace/", player=ids[0], replacement=ids[8])
    assert replaced["seats"][0]["player_id"] == ids[8]
    seats = as_staff.put("games/1/seats/", players=[ids[1], ids[8], *ids[2:4]])["game"]["seats"]
    assert seats[0]["player_id"] == ids[1]
    as_staff.put("games/1/substitute/", player=ids[1], name="Stand-in", fixed_points=-20.5)
    as_staff.put("games/1/last-hand/", on=True)
    as_staff.post("games/1/hands/", entry=paper())
    assert as_staff.get("games/1/")["seats"][0]["result"]["points"] == -20.5


def test_a_start_time_fixes_the_regulation(as_staff, event, ids, night):
    night.move_to(at(2, 21))
    scores = [40600, 29500, 20400, 9500]
    game = as_staff.post("paper-games/", players=ids[:4], scores=scores)
    assert game["seats"][0]["result"]["points"] == 4 * 42
    moved = as_staff.put("games/1/start/", started_at=at(2, 17).isoformat())["game"]
    assert moved["seats"][0]["result"]["points"] == 2 * 42
    enter(start_game(event, now=at(2, 13)), ron(1, 0, dice=2))
    as_staff.put("games/2/start/", started_at=at(2, 11).isoformat())
    assert as_staff.post("games/2/drop-dice/")["game"]["hands"][0]["entry"] == ron(1, 0)
