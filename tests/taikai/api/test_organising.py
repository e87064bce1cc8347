"""Seating, settings and the books."""

from tests.cast import at, make_event, paper, play_paper_game
from tests.taikai.api.caller import Caller
from tournament.actions.settings import SETTINGS


def seated(tables):
    return [player["id"] for table in tables for player in table["players"]]


def test_a_proposal_is_overridden_and_confirmed(as_staff, ids):
    as_staff.post("players/", names=["Latecomer"], attendance="expected")
    assert as_staff.post("check-in/") == {"changed": 1}
    stale = as_staff.post("seating/propose/")["proposal"]["id"]
    as_staff.post(f"proposals/{stale}/redraw/")
    assert as_staff.refusal("POST", f"proposals/{stale}/confirm/") == (409, "stale_proposal")
    assert as_staff.post("seating/volunteer/", player=ids[0])["byes"][0]["id"] == ids[0]
    proposal = as_staff.post("seating/keep/", players=ids[4:8])["proposal"]
    assert set(ids[4:8]) in [set(seated([table])) for table in proposal["tables"]]
    hall = as_staff.post(f"proposals/{proposal['id']}/swap/", players=ids[:2])
    assert hall["byes"][0]["id"] == ids[1]
    hall = as_staff.post(f"proposals/{hall['proposal']['id']}/no-show/", player=ids[2])
    games = as_staff.post(f"proposals/{hall['proposal']['id']}/confirm/")["games"]
    players = [seat["player_id"] for game in games for seat in game["seats"]]
    assert players == seated(hall["proposal"]["tables"])
    assert ids[2] not in players
    assert {"draw", "redraw", "swapped"} <= {row["kind"] for row in as_staff.rows("draws/")}


def test_seating_by_hand_and_waiting_for_a_table(as_staff, ids):
    as_staff.post("seating/propose/")
    assert as_staff.post("games/", players=ids[:4], table=2)["table"] == 2
    proposal = as_staff.post("seating/propose/")["proposal"]
    held = as_staff.post(f"proposals/{proposal['id']}/hold/")
    assert (held["proposal"], held["wait"]["table_numbers"]) == (None, [])
    assert len(as_staff.post("seating/now/")["proposal"]["tables"]) == 3
    number = as_staff.post("tables/")["number"]
    as_staff.patch(f"tables/{number}/", is_open=False)
    assert as_staff.rows("tables/")[-1] == {"number": number, "is_open": False}
    assert as_staff.post("attendance/", players=ids[4:6], attendance="gone") == {"changed": 2}
    as_staff.delete(f"players/{ids[4]}/")
    assert as_staff.get("players/")["count"] == 15


def test_links_are_handed_out_and_revoked(as_organiser, client, ids):
    as_organiser.post("tables/")
    for address in (f"players/{ids[0]}/link/", "tables/1/link/"):
        url = as_organiser.get(address)["url"]
        assert client.get(url).status_code == 302
        as_organiser.delete(address)
        assert client.get(url).status_code == 404
        assert as_organiser.get(address)["url"] != url


def test_a_tournament_runs_to_a_cut(organiser):
    event = make_event("tournament", players=8, organiser=organiser, preset="marathon")
    api, ids = Caller.of(organiser, "organiser"), [player.pk for player in event.players.all()]
    api.patch("", round_minutes=60)
    api.post("rounds/supply/", text="1 2 3 4\n5 6 7 8")
    assert api.post("rounds/", count=1, method="swiss", first=2)["rounds"][0]["number"] == 2
    seen = api.get("rounds/1/")["planned_in"]
    assert seated(api.post("rounds/1/swap/", players=[ids[0], ids[4]])["tables"])[0] == ids[4]
    assert api.refusal("POST", "rounds/1/start/", planned_in=seen) == (409, "stale_proposal")
    api.post("rounds/1/start/")
    api.post("rounds/take-back/", reason="Too early")
    games = api.post("rounds/1/start/")["games"]
    api.put("clock/", minutes=10)
    longer = api.put(f"games/{games[0]['number']}/extra-time/", minutes=5)
    assert longer["deadline"].startswith("2027-01-09T14:15")
    for game in games:
        api.post(f"games/{game['number']}/hands/", entry=paper())
    assert api.get("games/?round=1")["count"] >= len(api.get("rounds/1/")["tables"]) == 2
    api.post("rounds/replan/")
    assert sorted(seated(api.post("rounds/seat/")["tables"])) == ids
    cut = api.post("cuts/", size=4, carry="half")
    assert (api.rows("cuts/"), len(cut["players"])) == ([cut], 4)
    api.post("cuts/undo/")
    assert api.rows("cuts/") == []


def test_every_setting_can_be_read_and_written(as_organiser):
    before = as_organiser.get("")
    settings = {name: before[name] for name in SETTINGS} | {"tie_breaks": ["firsts"]}
    assert as_organiser.patch("", **settings) == before | {"tie_breaks": ["firsts"]}
    assert as_organiser.refusal("PATCH", "", time_zone="Mars") == (422, "unknown_time_zone")
    assert as_organiser.put("announcement/", text="Lunch")["announcement"] == "Lunch"


def test_new_rules_reach_old_games_only_by_rescoring(as_organiser, event):
    def best():
        return as_organiser.get("standings/")["standings"][0]["points"]

    play_paper_game(event)
    assert as_organiser.refusal("PATCH", "rules/", rules={"uma": [1, 0, 0, 0]})[0] == 422
    as_organiser.patch("rules/", rules={"uma": [20, 10, -10, -20]})
    window = {"starts_at": at(1, 0).isoformat(), "ends_at": at(2, 0).isoformat(), "multiplier": 3}
    assert as_organiser.put("timetable/", windows=[window])["regulation"]["multiplier"] == 3
    assert as_organiser.post("rescore/", preview=True)["moves"][0]["after"]["points"] == 3 * 52
    assert best() == 42
    assert as_organiser.post("rescore/")["games"] == [1]
    assert best() == 3 * 52
    assert as_organiser.patch("rules/", preset="tenhou")["rules"]["rounding"] == "tenths"


def test_penalties_stakes_and_prizes(as_organiser, event, ids):
    api = as_organiser
    play_paper_game(event)
    api.put("teams/", teams={"Reds": ids[:2]})
    fine = api.post("adjustments/", player=ids[0], points=-0.3, reason="Late")
    assert api.rows("teams/")[0]["points"] == 45.7
    assert api.refusal("POST", "adjustments/", player=ids[0], points=0.25, reason="x")[0] == 422
    api.post(f"adjustments/{fine['id']}/withdraw/")
    api.put("games/1/stakes/", rate=10, bets=[{"players": ids[:2], "amount": 100}])
    assert api.get("stakes/")["balances"][str(ids[0])] == 520
    api.put("prizes/", prizes=[500])
    assert api.post("close/")["awards"][0]["prize"] == 500
    assert api.put(f"awards/{ids[0]}/paid/", on=True)["awards"][0]["paid_at"]
    assert api.get("standings/")["final"]
    assert api.refusal("POST", "tables/") == (409, "event_closed")
    api.put(f"awards/{ids[0]}/paid/", on=False)
    assert api.post("reopen/", reason="A late correction")["closed_at"] is None
