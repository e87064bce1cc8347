"""Every call of the API that is not a GET, in an order in which each one succeeds."""

from typing import Any

from benchmarks.web.client import Reply, request
from benchmarks.web.routes import API_CALLS, usual_values
from benchmarks.web.scorer import players_of
from benchmarks.web.sites import COUNTED, Server
from taikai.api.endpoints.rules import EXAMPLE

WHY = {"reason": "Benchmark"}
DRAW = {"outcome": "draw", "tenpai": [0]}
FINISH = {"outcome": "finish", **WHY}
CHECKPOINT = {"outcome": "checkpoint", "honba": 0, "sticks": 0, **WHY}


class Script:
    """Each call is made with `values` in its address. The first reply to each is kept."""

    def __init__(self, server: Server) -> None:
        self.server, self.site, self.values = server, server.site, usual_values(server.site)
        self.replies: dict[str, Reply] = {}

    def __call__(self, call: str, /, **body: object) -> Any:
        endpoint, route = API_CALLS[call]
        path, headers = route.path(self.values), self.site.bearer | COUNTED
        reply = self.server.connection.ask(request(path, headers, endpoint.method, body or None))
        if endpoint.method != "GET":
            self.replies.setdefault(call, reply)
        return reply.json()

    def games_in_play(self) -> list[Any]:
        return list(self.server.api("GET", "games/?playing=true&page_size=200")["results"])

    def finish_games(self) -> None:
        for game in self.games_in_play():
            self.values["number"] = game["number"]
            self("record_hand", entry=FINISH)


def time_writes(server: Server) -> dict[str, Reply]:
    call = Script(server)
    seating = _rolling if server.site.is_rolling else _fixed
    for act in (_at_the_table, _corrections, _settings, _stray_dice, seating, _players, _books):
        act(call)
    return call.replies


def _at_the_table(call: Script) -> None:
    call.values["number"] = call.games_in_play()[0]["number"]
    player = players_of(call("get_game"))[0]
    call("record_hand", entry=CHECKPOINT | {"round": 0, "scores": call.site.final_scores})
    call("try_hand", entry=DRAW)
    key = call("record_hand", entry=DRAW)["key"]
    call("undo_hand", key=key)
    call("redo_hand", key=key)
    call("mark_hand", marks={"riichi": [0]}, after=key)
    call("call_referee", on=True)
    call("call_referee", on=False)
    call("set_substitute", player=player, name="代走")
    call("set_stakes", rate=1)
    for verdict in ("dismiss_held", "accept_held"):
        call("record_hand", entry=DRAW | {"tenpai": [0, 1]}, after="")
        call.values["held_id"] = call("list_held")["results"][0]["id"]
        call(verdict, **WHY)
    call("calculate_hand", hand=EXAMPLE)
    call("calculate_in_event", hand=EXAMPLE)


def _corrections(call: Script) -> None:
    call.values["number"] = call.site.finished_game
    game = call("get_game")
    call("insert_hand", entry=DRAW, **WHY)
    call("correct_hand", entry=DRAW | {"tenpai": [0, 1]}, **WHY)
    call("remove_hand", **WHY)
    call("correct_seats", players=players_of(game)[::-1], **WHY)
    call("set_dispute", dispute="Benchmark")
    call("set_dispute", dispute="", **WHY)
    call("void_game", **WHY)
    call("restore_game", **WHY)
    call("reopen_game", **WHY)
    call("record_hand", entry=FINISH)
    call("confirm_game")
    call("record_paper_game", players=call.site.players[:4], scores=call.site.final_scores)


def _settings(call: Script) -> None:
    call("create_event", name="Another", date="2030-01-01", time_zone="UTC")
    call("change_settings", unit="pt", round_minutes=90)
    call("set_prizes", prizes=[300, 200, 100])
    call("announce", text="Benchmark")
    call("set_freeze", on=True)
    call("set_freeze", on=False)
    call("change_rules", rules={"dealer_stop": "choice", "stop_after_draw": True})
    call("rescore", **WHY)
    call.values["table"] = call("add_table")["number"]
    call("revoke_table_link")
    call("change_table", is_open=False)


def _stray_dice(call: Script) -> None:
    first, second, third = (f"{year}-01-01T00:00Z" for year in (2001, 2002, 2003))
    special = {"starts_at": first, "ends_at": second, "special_rules": True}
    call("set_timetable", windows=[special, {"starts_at": second, "ends_at": third}])
    call("correct_start", started_at=first, **WHY)
    call("insert_hand", entry=DRAW | {"dice": 7}, **WHY)
    call("correct_start", started_at=second, **WHY)
    call("drop_dice", **WHY)
    call("remove_hand", **WHY)
    call("set_timetable", windows=[])


def _rolling(call: Script) -> None:
    def proposed() -> list[int]:
        proposal = call("propose")["proposal"]
        call.values["proposal_id"] = proposal["id"]
        return [player["id"] for table in proposal["tables"] for player in table["players"]]

    call.finish_games()
    call("keep_together", players=proposed()[:4])
    call("keep_together", players=proposed()[:4], keep=False)
    call("swap_players", players=proposed()[3:5])
    proposed()
    call("redraw")
    call("set_volunteer", player=proposed()[0])
    call("replace_no_show", player=(absent := proposed()[0]))
    call("set_attendance", players=[absent], attendance="present")
    four = proposed()[:4]
    call.values["number"] = call("start_game", players=four)["number"]
    call("replace_player", player=four[0], replacement=proposed()[0])
    call("set_last_hand", on=True)
    call("record_hand", entry=CHECKPOINT | {"round": 7, "scores": call.site.final_scores[::-1]})
    call("stop_game", key=call("record_hand", entry=DRAW | {"tenpai": [3]})["key"])
    call("start_game", players=proposed()[:4])
    proposed()
    call("hold_proposal")
    call("seat_now")
    proposed()
    call("confirm_proposal")
    call.finish_games()


def _fixed(call: Script) -> None:
    players = call.site.players
    call.finish_games()
    fours = (" ".join(map(str, range(n + 1, n + 5))) for n in range(0, len(players), 4))
    call("supply_rounds", text="\n".join(fours))
    call.values["round_number"] = call("plan_rounds", count=1, seed=1)["rounds"][0]["number"]
    call("replan")
    call("swap_in_round", players=players[:2])
    call.values["number"] = call("start_round")["games"][0]["number"]
    call("set_clock", minutes=30)
    call("set_extra_time", minutes=5)
    call("take_back_round", **WHY)
    call("plan_rounds", count=1, method="swiss")
    call("seat_round")
    call("make_cut", size=4, carry="half")
    call("undo_cut")


def _players(call: Script) -> None:
    call("set_sign_up", is_open=True, capacity=len(call.site.players))
    entrant = call("enter_event", name="座敷童", email="warashi@example.org", agreed=True)
    call.values["player_id"] = entrant["id"]
    call("admit_player")
    call("check_in")
    call("set_attendance", players=[entrant["id"]], attendance="resting")
    call("change_player", name="座敷童子")
    call("revoke_player_link")
    call("erase_emails")
    call("remove_player")
    call("add_players", names=["一反木綿"])
    call("set_teams", teams={"紅": call.site.players[::2], "白": call.site.players[1::2]})


def _books(call: Script) -> None:
    penalty = call("adjust_points", player=call.site.players[0], points=-20, **WHY)
    call.values["adjustment_id"] = penalty["id"]
    call("withdraw_adjustment", **WHY)
    call.values["player_id"] = call("close_event")["awards"][0]["player_id"]
    call("mark_paid", on=True)
    call("reopen_event", **WHY)
