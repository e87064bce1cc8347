"""Importing a list of players."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from taikai.exchange.sheets.layout import Layout
from taikai.exchange.sheets.plan import Plan, Problem
from taikai.exchange.sheets.rows import Row
from tournament.actions.fields import checked_field
from tournament.actions.players import checked_name, enrol, set_name
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Event, Player
from tournament.models.event import MAX_PLAYERS
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop

NO_VALUE = {"-", "–", "—", "ー", "n/a", "#n/a", "na", "null", "none", "なし", "無し"}


class Entrant(NamedTuple):
    row: Row
    player: Player
    team: str


def plan_players(event: Event, rows: Sequence[Row], layout: Layout) -> Plan[Entrant]:
    plan = Plan[Entrant]()
    with plan.checking():
        layout.require(["name"])
        known, seen = set(event.players.values_list("name_key", flat=True)), dict[str, str]()
        for row in layout.body(rows):
            with plan.checking(row):
                if entrant := _entrant(row, layout, seen):
                    (plan.present if entrant.player.name_key in known else plan.new).append(entrant)
        check_room(len(known) + len(plan.new))
    if _may_be_titled(rows, layout):
        message = gettext_noop("This may be a title or a name. Delete it, or the empty row below.")
        plan.problems.append(Problem(rows[0], Refusal("title_or_name", message)))
    return plan


def import_players(
    event: Event, rows: Sequence[Row], layout: Layout, *, actor: Actor, now: datetime
) -> Plan[Entrant]:
    with editing(event, actor, now) as edit:
        plan = plan_players(event, rows, layout)
        plan.refuse_if_unsound()
        teams = {name_key(team.name): team for team in event.teams.all()}
        for _, player, team in plan.new:
            if team and name_key(team) not in teams:
                teams[name_key(team)] = event.teams.create(name=team)
            player.team = teams.get(name_key(team))
        add_to_field(edit, [entrant.player for entrant in plan.new])
    return plan


def add_to_field(edit: Edit, players: Sequence[Player]) -> None:
    if players:
        enrol(edit, players)
        edit.record(ChangeKind.PLAYERS_ADDED, after=[player.name for player in players])


def check_room(field: int) -> None:
    if field > MAX_PLAYERS:
        message = gettext_noop("An event holds at most %(limit)s players.")
        raise Refusal("too_many_players", message, limit=MAX_PLAYERS)


def _may_be_titled(rows: Sequence[Row], layout: Layout) -> bool:
    """A bare list of names whose only gap comes after its first row."""
    gaps = [above for above, below in pairwise(rows) if below.number > above.number + 1]
    is_bare = len(layout.roles) == 1 and not layout.header(rows)
    return is_bare and len(rows) > 2 and gaps == layout.body(rows[:1]) != []


def _entrant(row: Row, layout: Layout, seen: dict[str, str]) -> Entrant | None:
    """None for a row of a prepared form that has its number and nothing else."""
    name = _full_name(row.cell(layout.column("name")), row.cell(layout.column("given_name")))
    email, site_name, team = (
        "" if (cell := row.cell(layout.column(role))).casefold() in NO_VALUE else cell
        for role in ("email", "site_name", "team")
    )
    if not name and "".join(row.cells).isdigit():
        return None
    player = Player(site_name=checked_field("site_name", site_name, Player))
    set_name(player, name, seen)
    seen[player.name_key] = player.name
    player.email = checked_field("email", unicodedata.normalize("NFKC", email), Player)
    return Entrant(row, player, team and checked_name(team))


def _full_name(family: str, given: str) -> str:
    is_east_asian = any(unicodedata.east_asian_width(each) in "WH" for each in family + given)
    return " ".join(filter(None, (family, given) if is_east_asian else (given, family)))
