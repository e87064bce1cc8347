"""Importing past results: four names and four raw scores a row."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from django.utils.translation import gettext as _

from scoring.actions.imports import PastGame, import_results
from taikai.exchange.sheets.games import SheetGame, read_game, sheet_unit
from taikai.exchange.sheets.layout import SEATS, Layout
from taikai.exchange.sheets.numbers import number_in
from taikai.exchange.sheets.plan import Plan
from taikai.exchange.sheets.roster import add_to_field, check_room
from taikai.exchange.sheets.rows import Row
from taikai.exchange.sheets.starts import Starts, runs_backwards
from taikai.exchange.sheets.twins import already_present
from tournament.editing import Actor, editing
from tournament.models import Attendance, Event, Player
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop


@dataclass(frozen=True)
class Reading:
    """What the sheet itself cannot say."""

    date_order: str = ""  # whichever fits, if only one does
    start: datetime | None = None  # under a timetable, for rows without a time
    add_players: bool = True


@dataclass
class ResultsPlan(Plan[SheetGame]):
    known: dict[str, Player] = field(default_factory=dict)  # by the key of their name

    @cached_property
    def new_names(self) -> list[str]:
        names = {name_key(name): name for game in self.new[::-1] for name in game.names}
        return sorted(name for key, name in names.items() if key not in self.known)

    @cached_property
    def differing(self) -> list[SheetGame]:
        """Games whose own points are not what this event's rules give."""
        return [game for game in self.new if game.own_points not in (None, game.points)]


def plan_results(
    event: Event, rows: Sequence[Row], layout: Layout, reading: Reading, now: datetime
) -> ResultsPlan:
    known = {player.name_key: player for player in event.players.all()}
    plan = ResultsPlan(known=known)
    with plan.checking():
        _check_layout(layout)
        body = [row for row in layout.body(rows) if not _is_unused(row, layout)]
        unit = sheet_unit(body, layout, 4 * event.ruleset.start_score)
        starts = Starts(
            event, body, layout, order=reading.date_order, otherwise=reading.start, now=now
        )
        games = []
        for row in body:
            with plan.checking(row):
                game = read_game(event, row, layout, unit, starts)
                _check_players(game, known, reading)
                games.append(game)
        plan.notes += starts.notes()
        if unit != 1:
            example = {"written": f"{25_300 / unit:g}"}
            plan.notes.append(_("Scores are read like this: %(written)s is 25,300.") % example)
        if _is_newest_first(games, layout):
            games.reverse()
            plan.notes.append(_("The newest game is at the top, so it is read from the bottom."))
        games.sort(key=lambda game: game.started_at)
        present = already_present(event, [game.key for game in games])
        for position, game in enumerate(games):
            (plan.present if position in present else plan.new).append(game)
        check_room(len(known) + len(plan.new_names))
    return plan


def import_sheet(
    event: Event,
    rows: Sequence[Row],
    layout: Layout,
    reading: Reading,
    *,
    actor: Actor,
    now: datetime,
) -> ResultsPlan:
    with editing(event, actor, now) as edit:
        plan = plan_results(event, rows, layout, reading, now)
        plan.refuse_if_unsound()
        add_to_field(edit, [Player(name=name) for name in plan.new_names])
        ids = dict(event.players.values_list("name_key", "pk"))
        past = [
            PastGame([ids[name_key(n)] for n in game.names], game.finish, game.started_at, game.key)
            for game in plan.new
        ]
        if past:
            import_results(event, past, actor=actor, now=now)
    return plan


def _check_layout(layout: Layout) -> None:
    needed = {"player", "score"} | {role.partition("_")[0] for role in layout.roles if "_" in role}
    layout.require([f"{role}_{seat}" for role in sorted(needed) for seat in SEATS])


def _is_unused(row: Row, layout: Layout) -> bool:
    """A prepared row whose formulas show zeros, or a line of remarks."""
    names, scores = layout.four(row, "player"), layout.four(row, "score")
    is_remark = len(row.cells) == 1 and not any(map(str.isdigit, row.cells[0][-1:]))
    return (is_remark or not any(names)) and not any(map(number_in, scores))


def _check_players(game: SheetGame, known: dict[str, Player], reading: Reading) -> None:
    for name in game.names:
        player = known.get(name_key(name))
        if player is None and not reading.add_players:
            message = gettext_noop("%(name)s is not in this event.")
            raise Refusal("unknown_player", message, name=name)
        if player and player.attendance == Attendance.WAITLISTED:
            message = gettext_noop("%(name)s is on the waiting list. Give them a place first.")
            raise Refusal("unknown_player", message, name=name)


def _is_newest_first(games: Sequence[SheetGame], layout: Layout) -> bool:
    """By the dates or, where they are all alike, by a column that counts down."""
    backwards = runs_backwards([game.started_at for game in games])
    if backwards is not None or len(games) < 3:
        return bool(backwards)
    for column in layout.columns(""):
        numbers = [number_in(game.row.cell(column)) or 0 for game in games]
        if numbers == list(range(numbers[0], numbers[0] - 10 * len(games), -10)):
            return column < min(map(layout.roles.index, ("player_0", "score_0")))
    return False
