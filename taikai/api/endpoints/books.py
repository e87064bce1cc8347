"""Penalties, side stakes and prizes."""

from datetime import datetime
from typing import Annotated

from django.shortcuts import get_object_or_404
from pydantic import Field

from scoring.actions import adjustments, closing, stakes
from scoring.engine.stakes import Bet
from scoring.models import Stake
from scoring.queries.prizes import prize_table
from scoring.queries.stakes import ledger
from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.events import Event, get_event
from taikai.api.endpoints.hands import Flag, Reasoned
from taikai.api.fields import Body, GivenPoints, Id, Money, Page, Points, Reason, Shape
from tournament.rules.strict import at_most


class Adjustment(Shape):
    id: int
    player_id: int
    points: Points
    reason: str
    at: datetime


class NewAdjustment(Body):
    player: Id
    points: GivenPoints = Field(description="Below zero for a penalty.")
    reason: Reason


class SideBet(Body):
    players: tuple[Id, Id]
    amount: Money


class Stakes(Body):
    rate: Money = Field(0, description="Per point, after the multiplier.")
    bets: Annotated[list[SideBet], at_most(6)] = []


class Debt(Shape):
    payer: int
    payee: int
    amount: int


class StakesSettlement(Shape):
    balances: dict[int, int] = Field(description="By player id.")
    payments: list[Debt]


class Award(Shape):
    place: int | None
    player_id: int
    name: str
    points: Points
    prize: int
    shared: bool
    paid_at: datetime | None


class Awards(Shape):
    awards: list[Award]
    unawarded: int


@endpoint("GET", "adjustments/")
def list_adjustments(call: Call) -> Page[Adjustment]:
    """The penalties and bonuses that count."""
    return call.page(call.event.adjustments.as_of(call.audience.version), Adjustment.each)


@endpoint("POST", "adjustments/", Level.STAFF, 201)
def adjust_points(call: Call, body: NewAdjustment) -> Adjustment:
    """Give a penalty or a bonus."""
    tenths = int(body.points)
    return Adjustment.of(
        adjustments.adjust_points(call.event, body.player, tenths, reason=body.reason, **call.by)
    )


@endpoint("POST", "adjustments/<int:adjustment_id>/withdraw/", Level.STAFF)
def withdraw_adjustment(call: Call, adjustment_id: int, body: Reasoned) -> None:
    """Take a penalty or a bonus back."""
    found = get_object_or_404(call.event.adjustments, pk=adjustment_id)
    adjustments.withdraw_adjustment(found, reason=body.reason, **call.by)


@endpoint("GET", "games/<int:number>/stakes/", Level.STAFF)
def get_stakes(call: Call, number: int) -> Stakes:
    """What the table agreed to play for."""
    agreed = Stake.objects.filter(game=call.game(number)).values("rate", "bets").first()
    return Stakes.parse(agreed or {})


@endpoint("PUT", "games/<int:number>/stakes/", Level.STAFF)
def set_stakes(call: Call, number: int, body: Stakes) -> Stakes:
    """Replace the table's stakes. They never touch the standings."""
    bets = [Bet(bet.players, bet.amount) for bet in body.bets]
    stakes.set_stakes(call.game(number), rate=body.rate, bets=bets, **call.by)
    return get_stakes(call, number)


@endpoint("GET", "stakes/", Level.ORGANISER)
def settle_stakes(call: Call) -> StakesSettlement:
    """Everyone's balance, and who pays whom."""
    return StakesSettlement.of(ledger(call.audience))


@endpoint("GET", "awards/", Level.ORGANISER)
def get_awards(call: Call) -> Awards:
    """Who wins which prize, and whether it has been paid."""
    table = prize_table(call.event)
    awards = [
        Award.of(row.standing, shared=row.shared, paid_at=row.paid_at) for row in table.winners
    ]
    return Awards.of(table, awards=awards)


@endpoint("PUT", "awards/<int:player_id>/paid/", Level.ORGANISER)
def mark_paid(call: Call, player_id: int, body: Flag) -> Awards:
    """Mark a prize as paid or unpaid."""
    closing.mark_prize_paid(call.event, call.player(player_id).pk, paid=body.on, **call.by)
    return get_awards(call)


@endpoint("POST", "close/", Level.ORGANISER)
def close_event(call: Call) -> Awards:
    """Close the event and award the prizes."""
    closing.close_event(call.event, **call.by)
    return get_awards(call)


@endpoint("POST", "reopen/", Level.ORGANISER)
def reopen_event(call: Call, body: Reasoned) -> Event:
    """Reopen a closed event. It takes a reason."""
    closing.reopen_event(call.event, reason=body.reason, **call.by)
    return get_event(call)
