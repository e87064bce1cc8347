import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from scoring.actions.seats import correct_seats
from scoring.sheet import lines_of
from taikai.throttle import Limit
from tests.cast import NIGHT, STAFF, enter, paper, ron, start_game
from tests.tournament.seating.floor import plan, start_next, tournament
from tournament.actions.clock import set_round_clock
from tournament.actions.links import revoke_link

CHOMBO = {"outcome": "chombo", "offenders": [2]}
SIGN_IN_TABLES = ("django_session", "taikai_user", "tournament_membership")


def url(game, rest):
    return f"/e/test-cup/staff/games/{game.number}/{rest}/"


def post(client, game, rest, /, **body):
    body = {"game": str(game.uid), "epoch": str(game.event.epoch)} | body
    return client.post(url(game, rest), body, content_type="application/json")


def code(response):
    return response.status_code, response.json()["error"]["code"]


@pytest.mark.django_db(transaction=True)
def test_a_hand_is_one_transaction_of_ten_statements_at_most_however_long_the_game(
    staff_client, game
):
    counts = []
    for number in range(12):
        sent = {"key": f"k{number}", "after": f"k{number - 1}" if number else ""}
        sent["named_in"] = game.revision  # out of date after the first, which costs one more
        with CaptureQueriesContext(connection) as queries:
            hand = {"outcome": "draw", "tenpai": [0, 1, 2, 3]}
            assert post(staff_client, game, "hands", entry=hand, **sent).json()["status"] == "saved"
        sql = [q["sql"] for q in queries if not any(name in q["sql"] for name in SIGN_IN_TABLES)]
        verbs = [statement.split()[0] for statement in sql]
        # Only finding the game comes before the transaction, and nothing after it.
        assert (verbs.count("BEGIN"), verbs[:2], verbs[-1]) == (1, ["SELECT", "BEGIN"], "COMMIT")
        counts.append(len(verbs) - 2)
    assert counts == [9] + [10] * 11


@pytest.mark.parametrize(("hands_follow", "winner"), [(True, 3), (False, 1)])
def test_hands_on_their_way_go_with_a_correction_of_seats(staff_client, game, hands_follow, winner):
    def send(key, after, han):
        sent = {"key": key, "after": after, "entry": ron(1, 2, han), "named_in": named_in}
        return post(staff_client, game, "hands", **sent).json()["status"]

    named_in = staff_client.get(url(game, "state")).json()["named_in"]
    assert [send("first", "", 1), send("rival", "", 2)] == ["saved", "conflict"]
    east, south, west, north = game.seats.values_list("player", flat=True)
    seats = [east, north, west, south]
    correct_seats(game, seats, hands_follow=hands_follow, actor=STAFF, now=NIGHT)
    assert [send("first", "", 1), send("offline", "first", 3)] == ["saved", "saved"]
    entries = [*(line.data for line in lines_of(game)), game.submissions.get(key="rival").data]
    assert [entry["wins"][0]["winner"] for entry in entries] == [winner] * 3

    named_in = staff_client.get(url(game, "state")).json()["named_in"]
    assert send("later", "offline", 1) == "saved"
    assert lines_of(game)[-1].data["wins"][0]["winner"] == 1


def test_a_preview_shows_the_payments_and_saves_nothing(staff_client, game):
    shown = post(staff_client, game, "preview", entry=CHOMBO).json()
    assert (shown["deltas"], lines_of(game)) == ([4000, 4000, -12000, 4000], [])
    assert code(post(staff_client, game, "preview", entry=CHOMBO, after="x")) == (409, "hand_over")
    refused = post(staff_client, game, "preview", entry=ron(1, 2, 1, 20))
    assert "1 han and 20 fu" in refused.json()["error"]["message"]


def test_a_hand_from_another_history_is_not_applied(staff_client, game):
    sent, other = {"key": "a", "entry": CHOMBO}, str(uuid.uuid4())
    assert code(post(staff_client, game, "hands", **sent, epoch=other)) == (409, "restored")
    assert code(post(staff_client, game, "hands", **sent, game=other)) == (409, "unknown_game")
    game.number = 99
    assert code(post(staff_client, game, "hands", **sent)) == (409, "unknown_game")
    assert lines_of(game) == []


def test_a_withdrawal_that_overtakes_its_hand_still_wins(staff_client, game):
    post(staff_client, game, "withdraw", key="a", entry=CHOMBO)
    assert post(staff_client, game, "hands", key="a", entry=CHOMBO).json()["status"] == "dismissed"
    assert code(post(staff_client, game, "withdraw", key="a", entry=ron(1, 2)))[1] == "key_reused"
    assert lines_of(game) == []


@pytest.mark.parametrize(
    "body", [b"{", b"[" * 5000, b"\xff", b"[]", b'{"game": "\\u0000"}'], ids=len
)
def test_a_broken_request_is_refused(staff_client, game, body):
    response = staff_client.post(url(game, "hands"), body, content_type="application/json")
    assert code(response) == (422, "malformed")


def test_an_unchanged_game_costs_an_empty_answer(staff_client, game):
    unless = {"unless": staff_client.get(url(game, "state")).json()["stamp"]}
    assert staff_client.get(url(game, "state"), unless).json() == {}
    post(staff_client, game, "command", command="mark", marks={"riichi": [1]})
    assert staff_client.get(url(game, "state"), unless).json()["position"]["marks"] == {
        "riichi": [1]
    }


def test_a_change_of_the_rounds_clock_is_not_taken_for_an_unchanged_game(client, organiser):
    event = tournament(4, organiser=organiser)
    plan(event, 1)
    start_next(event)
    client.force_login(organiser)
    address = url(event.games.get(), "state")
    unless = {"unless": client.get(address).json()["stamp"]}
    set_round_clock(event, 30, actor=STAFF, now=NIGHT)
    assert "T14:30:00+00:00" in client.get(address, unless).json()["parts"]["flags"]


def test_a_table_link_is_slowed_down_and_staff_are_not(
    link_client, staff_client, game, monkeypatch
):
    monkeypatch.setattr("taikai.staff.access.TABLE_LINK", Limit("test", tries=1, seconds=10**9))
    assert post(link_client, game, "command", command="call").json()["referee_called"]
    assert code(post(link_client, game, "hands", key="k", entry=CHOMBO)) == (429, "rate_limited")
    assert post(staff_client, game, "hands", key="k", entry=CHOMBO).json()["status"] == "saved"


def test_players_call_a_referee_and_only_staff_answer(link_client, staff_client, game):
    assert post(link_client, game, "command", command="call").json()["referee_called"]
    assert code(post(link_client, game, "command", command="answer")) == (422, "staff_only")
    assert not post(staff_client, game, "command", command="answer").json()["referee_called"]
    assert [change.actor for change in game.changes.all()] == ["Players at table 1", "staff"]


def test_a_link_reaches_only_its_own_table_until_revoked(link_client, link, client, event, game):
    other, sent = start_game(event, 2), {"key": "a", "entry": CHOMBO}
    assert code(post(link_client, other, "hands", **sent)) == (403, "signed_out")
    assert code(post(client, game, "hands", **sent)) == (403, "signed_out")
    assert "sign-in" in link_client.get("/e/test-cup/table/2/").url
    correction = {"hand": "", "replace": False, "entry": CHOMBO, "revision": game.revision}
    refused = link_client.post(url(game, "sheet/correct"), correction, "application/json")
    assert code(refused) == (422, "staff_only")
    revoke_link(link, actor=STAFF, now=NIGHT)
    assert code(post(link_client, game, "hands", **sent)) == (403, "signed_out")
    assert lines_of(game) == lines_of(other) == []


def test_a_link_learns_nothing_of_an_earlier_game_but_its_late_hand_is_kept(
    link_client, event, game
):
    enter(game, paper())
    elsewhere = enter(start_game(event, 2), CHOMBO)
    start_game(event)
    assert link_client.get(url(game, "state")).json() == {"following": 3}
    assert code(post(link_client, game, "preview", entry=CHOMBO)) == (422, "staff_only")
    answer = post(link_client, game, "hands", key="late", entry=CHOMBO).json()
    assert (answer["status"], set(answer)) == ("late", {"status", "message", "entry_key"})
    keys = {"keys": ["late", "never", elsewhere.key]}
    receipts = link_client.post("/e/test-cup/staff/receipts/", keys, "application/json")
    assert receipts.json()["statuses"] == {"late": "late"}
