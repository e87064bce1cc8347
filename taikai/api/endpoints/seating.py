"""Who sits where, and the proposals of a rolling event."""

from collections.abc import Iterable
from datetime import datetime

from django.shortcuts import get_object_or_404
from pydantic import Field, StrictBool

from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.games import game_shown, games_shown
from taikai.api.endpoints.players import Link
from taikai.api.fields import Body, Count, FourIds, Id, Page, Shape
from taikai.api.shapes import Game
from tournament import models
from tournament.actions import links, overrides, proposals, tables
from tournament.queries import floor
from tournament.queries.whereabouts import pool_sentence
from tournament.scheduler.lottery import Candidate


class Named(Shape):
    id: int
    name: str


class Four(Shape):
    table: int | None
    players: list[Named] = Field(description="East first.")


class Proposal(Shape):
    id: int = Field(description="A proposal gets a new id whenever it changes.")
    tables: list[Four]


class Wait(Shape):
    table_numbers: list[int] = Field(description="Empty when any table will do.")
    lapses_at: datetime


class Seating(Shape):
    playing: list[Four]
    proposal: Proposal | None
    byes: list[Named]
    unplaced: list[Named] = Field(description="Free, with neither a proposed seat nor a bye.")
    wait: Wait | None
    sentence: str


class Draw(Shape):
    kind: models.Draw.Kind
    at: datetime
    players: list[int]
    rounds: list[int]
    seed: str | None = Field(description="A whole number, too large for some JSON readers.")
    fair: bool
    candidates: list[Candidate]
    byes: list[int]


class Table(Shape):
    number: int
    is_open: bool


class Started(Shape):
    games: list[Game]


class TableChange(Body):
    is_open: StrictBool


class NewGame(Body):
    players: FourIds
    table: Count = Field(0, description="By default the first that is free.")


class OnePlayer(Body):
    player: Id


class TwoPlayers(Body):
    players: tuple[Id, Id]


class Volunteer(OnePlayer):
    offers: StrictBool = True


class Together(Body):
    players: FourIds
    keep: StrictBool = True


def fours(found: Iterable[floor.Four]) -> list[Four]:
    return [Four.of(four, table=four.number) for four in found]


def _seen(call: Call, proposal_id: int) -> models.Proposal:
    if proposal := call.event.proposals.filter(pk=proposal_id).first():
        return proposal
    raise proposals.stale_proposal()


def _table(call: Call, number: int) -> models.Table:
    return get_object_or_404(call.event.tables, number=number)


@endpoint("GET", "seating/")
def get_seating(call: Call) -> Seating:
    """Who sits where now, and who is proposed to."""
    hall = floor.Floor(call.event, call.now)
    return Seating.of(
        hall,
        playing=fours(hall.playing),
        proposal=hall.proposal and Proposal.of(hall.proposal, tables=fours(hall.proposed)),
        wait=hall.wait and hall.wait.seen_by(call.audience),
        sentence=pool_sentence(hall, call.audience),
    )


@endpoint("GET", "draws/")
def list_draws(call: Call) -> Page[Draw]:
    """The log of lotteries and overrides, the latest first."""
    return call.page(
        call.event.draws.order_by("-pk"),
        lambda rows: (Draw.of(d, seed=None if d.seed is None else str(d.seed)) for d in rows),
    )


@endpoint("POST", "seating/propose/", Level.STAFF)
def propose(call: Call) -> Seating:
    """Make the proposal that is due, without waiting for the server to."""
    proposals.propose_if_due(call.event, now=call.now)
    return get_seating(call)


@endpoint("POST", "proposals/<int:proposal_id>/confirm/", Level.STAFF, 201)
def confirm_proposal(call: Call, proposal_id: int) -> Started:
    """Start the proposed tables together."""
    games = proposals.confirm_proposal(_seen(call, proposal_id), **call.by)
    return Started(games=list(games_shown(call, games)))


@endpoint("POST", "proposals/<int:proposal_id>/swap/", Level.STAFF)
def swap_players(call: Call, proposal_id: int, body: TwoPlayers) -> Seating:
    """Exchange two seats, or a seat and a place in the pool."""
    overrides.swap_players(_seen(call, proposal_id), *body.players, **call.by)
    return get_seating(call)


@endpoint("POST", "proposals/<int:proposal_id>/redraw/", Level.STAFF)
def redraw(call: Call, proposal_id: int) -> Seating:
    """Draw the byes and mix the tables again."""
    overrides.redraw(_seen(call, proposal_id), **call.by)
    return get_seating(call)


@endpoint("POST", "proposals/<int:proposal_id>/no-show/", Level.STAFF)
def replace_no_show(call: Call, proposal_id: int, body: OnePlayer) -> Seating:
    """The player goes to rest, and the last one drawn for a bye takes the seat."""
    overrides.replace_no_show(_seen(call, proposal_id), body.player, **call.by)
    return get_seating(call)


@endpoint("POST", "proposals/<int:proposal_id>/hold/", Level.STAFF)
def hold_proposal(call: Call, proposal_id: int) -> Seating:
    """Put the proposal off until any game ends."""
    overrides.wait_for_next_table(_seen(call, proposal_id), **call.by)
    return get_seating(call)


@endpoint("POST", "seating/volunteer/", Level.STAFF)
def set_volunteer(call: Call, body: Volunteer) -> Seating:
    """A player offers to sit out, or no longer does."""
    overrides.set_volunteer(call.event, body.player, body.offers, **call.by)
    return get_seating(call)


@endpoint("POST", "seating/keep/", Level.STAFF)
def keep_together(call: Call, body: Together) -> Seating:
    """Take four free players out of the lottery and the mixing, or put them back."""
    overrides.keep_together(call.event, body.players, body.keep, **call.by)
    return get_seating(call)


@endpoint("POST", "seating/now/", Level.STAFF)
def seat_now(call: Call) -> Seating:
    """End the wait, and propose at once."""
    overrides.seat_now(call.event, **call.by)
    return get_seating(call)


@endpoint("POST", "games/", Level.STAFF, 201)
def start_game(call: Call, body: NewGame) -> Game:
    """Start four players at a table, by hand."""
    game = overrides.seat_by_hand(call.event, body.players, table_number=body.table, **call.by)
    return game_shown(call, game.number)


@endpoint("GET", "tables/")
def list_tables(call: Call) -> Page[Table]:
    """The hall's tables. For those in play, see `games/?playing=true`."""
    return call.page(call.event.tables.all(), Table.each)


@endpoint("POST", "tables/", Level.STAFF, 201)
def add_table(call: Call) -> Table:
    """Add a table."""
    return Table.of(tables.add_table(call.event, **call.by))


@endpoint("PATCH", "tables/<int:table>/", Level.STAFF)
def change_table(call: Call, table: int, body: TableChange) -> Table:
    """Open or close a table. A game in play there is played to its end."""
    tables.set_table_open(_table(call, table), body.is_open, **call.by)
    return Table(number=table, is_open=body.is_open)


@endpoint("GET", "tables/<int:table>/link/", Level.ORGANISER)
def get_table_link(call: Call, table: int) -> Link:
    """The link with which the players at a table enter their own hands."""
    return Link.to(call, links.link_for_table(_table(call, table), **call.by))


@endpoint("DELETE", "tables/<int:table>/link/", Level.ORGANISER)
def revoke_table_link(call: Call, table: int) -> None:
    """Revoke the table's link. The next one asked for is new."""
    links.revoke_link(links.link_for_table(_table(call, table), **call.by), **call.by)
