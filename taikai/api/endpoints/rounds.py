"""Fixed rounds, their clock, and cuts."""

from datetime import datetime
from typing import Annotated, Literal

from django.shortcuts import get_object_or_404
from pydantic import Field, StrictBool

from scoring.actions import cut
from scoring.actions import rounds as ranked
from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.games import game_shown, games_shown
from taikai.api.endpoints.hands import Reasoned
from taikai.api.endpoints.seating import Four, Named, Started, TwoPlayers, fours
from taikai.api.fields import Body, Count, Id, Ids, Page, Shape, Text
from taikai.api.shapes import Game
from tournament import models
from tournament.actions import clock, planning, rounds
from tournament.actions.proposals import stale_proposal
from tournament.models.event import MAX_PLAYERS
from tournament.queries.floor import Floor
from tournament.rules.strict import at_most


class Round(Shape):
    number: int
    method: models.Round.Method
    planned_in: int = Field(description="Changes whenever the round's plan does.")
    started_at: datetime | None
    ends_at: datetime | None


class SeatedRound(Round):
    tables: list[Four]
    byes: list[Named]


class Rounds(Shape):
    rounds: list[Round]


class Cut(Shape):
    stage: int
    carry: models.Cut.Carry
    players: list[int]


class Schedule(Body):
    first: Id | None = Field(None, description="Rounds before this one stay as they are.")


class Plan(Schedule):
    count: Count
    method: Literal["schedule", "swiss", "by_rank"] = "schedule"
    seed: Id | None = None


class SuppliedSchedule(Schedule):
    text: Annotated[str, Field(strict=True)] = Field(
        description="A table a line, by names or numbers, and a blank line between rounds."
    )


class WhoPlays(Body):
    present_only: StrictBool = False


class StandIn(Body):
    player: Id
    name: Text


class RoundStart(Body):
    planned_in: Id | None = Field(None, description="Refuse if the plan has changed since this.")
    substitutes: Annotated[list[StandIn], at_most(MAX_PLAYERS)] = []


class Minutes(Body):
    minutes: Count


class NewCut(Body):
    size: Count
    carry: models.Cut.Carry
    rounds: Count = 1
    chosen: Ids = Field([], description="Who goes through, of those who tie across the line.")


def _round(call: Call, number: int) -> models.Round:
    return get_object_or_404(call.event.rounds, number=number)


@endpoint("GET", "rounds/")
def list_rounds(call: Call) -> Page[Round]:
    """The rounds, played and to come."""
    return call.page(call.event.rounds.defer("tables", "byes"), Round.each)


@endpoint("GET", "rounds/<int:round_number>/")
def get_round(call: Call, round_number: int) -> SeatedRound:
    """Who sits where in a round: as planned, or once it has started, as played."""
    hall, found = Floor(call.event, call.now), _round(call, round_number)
    if found.started_at:
        tables, byes = hall.played(found), found.byes_served.values_list("player", flat=True)
    else:
        tables, byes = hall.planned(found), found.byes
    return SeatedRound.of(found, tables=fours(tables), byes=hall.named(byes))


@endpoint("POST", "rounds/", Level.ORGANISER, 201)
def plan_rounds(call: Call, body: Plan) -> Rounds:
    """Plan the rounds to come. Swiss rounds and rounds by rank are seated in their turn."""
    planned = planning.plan_schedule(call.event, **body.model_dump(), **call.by)
    return Rounds(rounds=Round.each(planned))


@endpoint("POST", "rounds/supply/", Level.ORGANISER, 201)
def supply_rounds(call: Call, body: SuppliedSchedule) -> Rounds:
    """Use the organiser's own schedule."""
    planned = planning.supply_schedule(call.event, body.text, first=body.first, **call.by)
    return Rounds(rounds=Round.each(planned))


@endpoint("POST", "rounds/replan/", Level.STAFF)
def replan(call: Call, body: WhoPlays) -> None:
    """Fit the rounds to come to the field, after drop-outs and late arrivals."""
    planning.replan(call.event, present_only=body.present_only, **call.by)


@endpoint("POST", "rounds/seat/", Level.STAFF)
def seat_round(call: Call, body: WhoPlays) -> SeatedRound:
    """Seat the next round from the standings."""
    seated = ranked.seat_next_round(call.event, present_only=body.present_only, **call.by)
    return get_round(call, seated.number)


@endpoint("POST", "rounds/<int:round_number>/swap/", Level.STAFF)
def swap_in_round(call: Call, round_number: int, body: TwoPlayers) -> SeatedRound:
    """Exchange two seats, or a seat and a bye, in this round only."""
    rounds.swap_in_round(_round(call, round_number), *body.players, **call.by)
    return get_round(call, round_number)


@endpoint("POST", "rounds/<int:round_number>/start/", Level.STAFF, 201)
def start_round(call: Call, round_number: int, body: RoundStart) -> Started:
    """Start all its tables, and the clock."""
    found = _round(call, round_number)
    if body.planned_in not in (None, found.planned_in):
        raise stale_proposal()
    substitutes = {each.player: each.name for each in body.substitutes}
    games = rounds.start_round(found, substitutes=substitutes, **call.by)
    return Started(games=list(games_shown(call, games)))


@endpoint("POST", "rounds/take-back/", Level.STAFF)
def take_back_round(call: Call, body: Reasoned) -> None:
    """Undo the start of the latest round, while none of its games has a hand."""
    ranked.take_back_round(call.event, reason=body.reason, **call.by)


@endpoint("PUT", "clock/", Level.STAFF)
def set_clock(call: Call, body: Minutes) -> None:
    """Set the minutes left in the round in play."""
    clock.set_round_clock(call.event, body.minutes, **call.by)


@endpoint("PUT", "games/<int:number>/extra-time/", Level.STAFF)
def set_extra_time(call: Call, number: int, body: Minutes) -> Game:
    """Set a table's extra time in all."""
    clock.set_extra_time(call.game(number), body.minutes, **call.by)
    return game_shown(call, number)


@endpoint("GET", "cuts/")
def list_cuts(call: Call) -> Page[Cut]:
    """Who went through to each stage."""
    return call.page(call.event.cuts.as_of(call.audience.version), Cut.each)


@endpoint("POST", "cuts/", Level.ORGANISER, 201)
def make_cut(call: Call, body: NewCut) -> Cut:
    """The top players go on to further rounds, seated by rank."""
    return Cut.of(cut.make_cut(call.event, **body.model_dump(mode="json"), **call.by))


@endpoint("POST", "cuts/undo/", Level.ORGANISER)
def undo_cut(call: Call) -> None:
    """Take back the latest cut, until its first game."""
    cut.undo_cut(call.event, **call.by)
