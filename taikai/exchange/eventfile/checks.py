"""What a document's shape cannot say: that its parts agree, and its results with their hands.

All of it runs before the database is touched, and fills in what the file leaves to be derived.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext

from scoring.engine import parse_entry
from scoring.sheet import Line, replay_lines, results_of
from taikai.exchange.eventfile.parts import IN_GAME, LISTS, TERMS
from taikai.exchange.eventfile.reading import damaged
from tournament.actions.fields import checked_field
from tournament.actions.players import checked_name
from tournament.models import Attendance, Hanchan, Player, Seat
from tournament.models.event import MAX_PLAYERS
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset, load_rules
from tournament.scheduler.windows import Window, checked_timetable

Json = dict[str, Any]
VERSIONS = ("version", "revision", "added_in", "retired_in", "started_in", "frozen_in")
SETTLED = ("wind", "score", "place", "points", "chips")


def check_document(document: Json) -> None:
    with _within("event"):
        _check_event(document["event"])
    _require(len(document["players"]) <= MAX_PLAYERS, "players")
    for index, player in enumerate(document["players"]):
        with _within(f"players.{index}"):
            player["name_key"] = name_key(checked_name(player["name"]))
            checked_field("email", player["email"], Player)
    players = {player["id"]: player["attendance"] for player in document["players"]}
    _require(len(players) == len(document["players"]), "players")
    entered = {each for each, attendance in players.items() if attendance != Attendance.WAITLISTED}
    for name in ("adjustments", "cuts", "rounds"):
        for index, row in enumerate(document[name]):
            _require(entered.issuperset(_players_of(row)), f"{name}.{index}")
    for index, record in enumerate(document["games"]):
        with _within(f"games.{index}"):
            _check_game(record, entered)
    _check_versions(document)


def _check_event(event: Json) -> None:
    for name in ("slug", "name", "date", "time_zone"):
        event[name] = checked_field(name, event[name])
    rules = _rules(event["rules"])
    windows = [Window(**window) for window in event["timetable"]]
    windows = checked_timetable(windows, ZoneInfo(event["time_zone"]))
    for window in windows:
        rules.overridden(window.overrides)
    event["timetable"] = [window.to_json() for window in windows]


def _check_game(record: Json, entered: set[int]) -> None:
    meta = record["meta"]
    _rules(record["rules"])
    seated = [seat["player"] for seat in meta["seats"]]
    _require([seat["wind"] for seat in meta["seats"]] == [0, 1, 2, 3], "seats")
    _require(entered.issuperset(seated + [row["player"] for row in meta["results"]]), "player")
    _require(all(entered.issuperset(bet["players"]) for bet in _bets(meta)), "bets")
    is_at_table = meta["table"] is not None and meta["status"] == Hanchan.Status.RUNNING
    _require(is_at_table or meta["released_at"], "released_at")
    current = [entry for entry in meta["entries"] if entry["retired_in"] is None]
    numbers = list(range(1, len(record["hands"]) + 1))
    _require([entry["number"] for entry in current] == numbers, "hands")
    _require(len({entry["key"] for entry in current}) == len(current), "entries")
    for entry, data in zip(current, record["hands"], strict=True):
        entry["data"] = data
    for row in (*meta["entries"], *meta["submissions"], *meta["undone"]):
        parse_entry(row["data"])
    parse_entry(meta["marks"] | {"outcome": "draw"})
    _replay(record, [Line(entry["key"], entry["data"]) for entry in current])


def _replay(record: Json, lines: list[Line]) -> None:
    meta, game = record["meta"], Hanchan(**{name: record[name] for name in TERMS})
    played = replay_lines(game, lines)
    meta["state"] = played.state.to_json() if lines else None
    meta["entry_count"], meta["last_key"] = len(lines), lines[-1].key if lines else ""
    meta["misfits"] = [index + 1 for index in played.misfits]
    is_finished = meta["status"] == Hanchan.Status.FINISHED
    _require(played.state.finished or not is_finished, "status")
    results = [row for row in meta["results"] if row["retired_in"] is None]
    results.sort(key=lambda row: row["wind"])
    counts = meta["provisional"] or (is_finished and not meta["unconfirmed"])
    seated = [seat["player"] for seat in meta["seats"]]
    _require([row["player"] for row in results] == (seated if counts else []), "results")
    if counts and not meta["provisional"]:  # a provisional one stands as it was until it is mended
        seats = [Seat(wind=s["wind"], fixed_points=s["fixed_points"]) for s in meta["seats"]]
        for row, rebuilt in zip(results, results_of(game, seats, played.state), strict=True):
            _require(all(row[name] == getattr(rebuilt, name) for name in SETTLED), "results")


def _check_versions(document: Json) -> None:
    """A row from a later version than the event's would be hidden now and turn up later."""
    metas = [record["meta"] for record in document["games"]]
    rows = [document["event"], *metas, *(row for name in LISTS for row in document[name])]
    rows += (row for meta in metas for name in IN_GAME for row in meta[name])
    latest = max(row.get(name) or 0 for row in rows for name in VERSIONS)
    _require(latest == document["event"]["version"], "event.version")


def _rules(stored: object) -> Ruleset:
    _require(isinstance(stored, dict), "rules")
    return load_rules(stored)  # type: ignore[arg-type]


def _players_of(row: Json) -> list[int]:
    groups = [*row.get("tables", ()), row.get("byes", ()), row.get("players", ())]
    return [row["player"]] if "player" in row else [each for group in groups for each in group]


def _bets(meta: Json) -> list[Json]:
    return [bet for stake in meta["stakes"] for bet in stake["bets"]]


def _require(holds: object, where: str) -> None:
    if not holds:
        raise damaged(where)


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "damaged_file":
            raise damaged(f"{where}.{refusal.details['where']}") from None
        message = gettext_noop("The event file is damaged at %(where)s: %(problem)s")
        raise Refusal(
            "damaged_file", message, where=where, problem=refusal.message(gettext)
        ) from None
