import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.engine import replay_record
from taikai.api.endpoint import ENDPOINTS
from tests.cast import TO_LAST_HAND, enter, play_paper_game, ron, start_game
from tests.taikai.api.caller import fault
from tests.tournament.seating.floor import finish, start

PINFU = {"concealed": "234m567m345p678s22p", "winning_tile": "8s"}
YAKUMAN = {"outcome": "tsumo", "wins": [{"winner": 1, "yakuman": 1}]}
PLAIN_READS = [
    address
    for address, methods in ENDPOINTS.items()
    if "GET" in methods and "<" not in address and address != "/token/"
]


def test_standings_need_no_token_and_give_numbers(anyone, event):
    play_paper_game(event)
    rows = anyone.get("standings/")["standings"]
    brief = [[row[key] for key in ("place", "player", "games", "points", "prize")] for row in rows]
    assert brief[:4] == [
        [1, "Player 01", 1, 42, 40000],
        [2, "Player 02", 1, 4, 30000],
        [3, "Player 03", 1, -15, 20000],
        [4, "Player 04", 1, -31, 0],
    ]
    assert len(rows) == 16


def test_a_repeated_read_is_one_query_and_follows_changes(anyone, event, django_assert_num_queries):
    etag = anyone.send("GET", "standings/", Accept="text/html")["ETag"]
    with django_assert_num_queries(1):
        assert anyone.get("standings/")["standings"][0]["games"] == 0
    address, headers = "/api/v1/events/test-cup/standings/", {"If-None-Match": etag}
    assert anyone.client.get(address, headers=headers).status_code == 304
    play_paper_game(event)
    assert anyone.client.get(address, headers=headers).json()["standings"][0]["games"] == 1


def test_a_hand_comes_with_its_working(anyone, event):
    win = {"winner": 1, "from": 2, "tiles": PINFU}
    enter(start_game(event), {"outcome": "ron", "wins": [win], "riichi": [1]})
    hand = anyone.get("games/1/hands/1/")
    [scored] = hand["working"]["wins"]
    assert {yaku["code"] for yaku in scored["yaku"]} == {"riichi", "pinfu", "tanyao"}
    assert (scored["han"], scored["fu"], scored["called"]) == (3, 30, [3900])
    assert hand["working"]["deltas"] == [0, 3900, -3900, 0]
    assert anyone.get("games/1/")["hands"] == [hand]
    assert anyone.refusal("GET", "games/1/hands/0/") == (404, "not_found")
    assert anyone.refusal("GET", "games/2/") == (404, "not_found")


def test_a_record_replays_to_the_settlement(anyone, event):
    enter(start_game(event), ron(1, 0, 3, 40), *TO_LAST_HAND)
    game = anyone.get("games/1/")
    points = replay_record(anyone.get("games/1/record/"))["final_points"]
    assert points == [seat["points"] for seat in game["settlement"]] == [-20, 30, 0, -10]
    assert points == [seat["result"]["points"] for seat in game["seats"]]


def test_needs_and_projection_in_the_last_hand(anyone, event):
    enter(start_game(event), ron(1, 0, 3, 40), *TO_LAST_HAND[1:])
    seats = anyone.get("games/1/needs/")["seats"]
    assert [seat["place"] for seat in seats] == [4, 1, 2, 3]
    first = next(t for t in seats[2]["targets"] if t["place"] == 1 and not t["overall"])
    assert first["ron"]["1"]["value"] < first["ron"]["0"]["value"]
    assert anyone.get("standings/?projected=true")["standings"][0]["player"] == "Player 02"


def test_players_and_statistics(anyone, event, ids):
    enter(start_game(event), YAKUMAN, *TO_LAST_HAND)
    start_game(event, table=2, players=event.players.all()[4:8])
    assert anyone.get(f"players/{ids[5]}/")["whereabouts"]["table"] == 2
    assert [game["number"] for game in anyone.rows("games/?playing=true")] == [2]
    assert [game["number"] for game in anyone.rows(f"games/?player={ids[0]}")] == [1]
    assert anyone.get("statistics/")["hands"] == 8
    assert anyone.rows("statistics/players/")[0]["tally"]["win_rate"] == 1 / 8
    assert anyone.get(f"statistics/players/{ids[1]}/")["rivalries"][str(ids[0])]["above"] == 1
    assert anyone.rows("statistics/yakuman/")[0]["win"]["value"] == 32000
    assert anyone.rows(f"players/{ids[1]}/ledger/")[0]["total"] == 57
    assert anyone.refusal("GET", "statistics/players/99999/") == (404, "not_found")


def test_lists_are_paginated(anyone, event):
    page = anyone.get("players/?page_size=10")
    assert (page["count"], len(page["results"]), page["previous"]) == (16, 10, None)
    last = anyone.client.get(page["next"]).json()
    assert (last["results"][0]["name"], last["next"]) == ("Player 11", None)
    assert anyone.refusal("GET", "players/?page=2") == (404, "not_found")


def test_no_list_takes_more_queries_as_the_event_grows(as_organiser, event):
    def grow(table):
        four = list(event.players.free()[:4])
        enter(game := start_game(event, table, four), YAKUMAN, *TO_LAST_HAND)
        enter(game, ron(0, 1))
        as_organiser.put(f"games/{game.number}/stakes/", rate=10)
        as_organiser.put(f"games/{game.number}/dispute/", dispute="A miscount")
        as_organiser.post("adjustments/", player=four[0].pk, points=-1, reason="Late")
        as_organiser.patch(f"players/{four[0].pk}/", team=f"Team {table}")
        start_game(event, table, four)

    def queries(address):
        with CaptureQueriesContext(connection) as captured:
            as_organiser.get(address)
        return len(captured)

    grow(1)
    before = {address: queries(address) for address in PLAIN_READS}
    grow(2)
    grow(3)
    after = {address: queries(address) for address in PLAIN_READS}
    assert {address: n for address, n in after.items() if n > before[address]} == {}


def test_a_freeze_hides_later_results_from_every_public_read(anyone, as_organiser, event, ids):
    game = start_game(event)
    enter(game, ron(1, 0))
    as_organiser.put("freeze/", on=True)
    addresses = [
        *("standings/", "standings/?projected=true", "games/", "games/1/", "games/1/record/"),
        *("games/1/needs/", "statistics/", "statistics/players/", "statistics/yakuman/"),
        *("adjustments/", "teams/", f"players/{ids[1]}/ledger/", f"statistics/players/{ids[1]}/"),
    ]
    before = [anyone.get(address) for address in addresses]
    enter(game, YAKUMAN, *TO_LAST_HAND)
    as_organiser.post("adjustments/", player=ids[1], points=-5, reason="Late")
    assert [anyone.get(address) for address in addresses] == before
    assert [as_organiser.get(address) for address in addresses] == before
    assert anyone.refusal("GET", "games/1/hands/2/") == (404, "not_found")
    assert as_organiser.get("standings/?audience=staff")["standings"][0]["games"] == 1
    assert anyone.refusal("GET", "standings/?audience=staff") == (401, "token_required")
    as_organiser.put("freeze/", on=False)
    assert anyone.get("standings/")["standings"][0]["games"] == 1


def test_a_freeze_hides_which_table_is_awaited(anyone, as_organiser, event):
    games = start(event)
    enter(games[2], *TO_LAST_HAND)
    finish(games[0])
    assert anyone.get("seating/")["wait"]["table_numbers"] == [3]
    as_organiser.put("freeze/", on=True)
    assert anyone.get("seating/")["wait"]["table_numbers"] == []
    assert as_organiser.get("seating/?audience=staff")["wait"]["table_numbers"] == [3]


def test_the_calculator_follows_a_preset_or_the_event(anyone, event):
    def paid(address, **rules):
        return anyone.post(address, hand={"han": 4, "fu": 30}, **rules)["wins"][0]["value"]

    assert paid("calculator/") == paid("/calculator/") == 8000
    assert paid("/calculator/", preset="tenhou") == 7700
    assert paid("/calculator/", preset="tenhou", rules={"kiriage": True}) == 8000
    assert "tenhou" in [preset["preset"] for preset in anyone.rows("/presets/")]


@pytest.mark.parametrize(("language", "word"), [("en", "missing"), ("ja", "「hand」")])
def test_messages_are_in_the_callers_language(anyone, language, word):
    response = anyone.send("POST", "/calculator/", {}, **{"Accept-Language": language})
    assert fault(response) == (422, "malformed")
    assert word in response.json()["error"]["message"]
    assert response.json()["error"]["field"] == "hand"
