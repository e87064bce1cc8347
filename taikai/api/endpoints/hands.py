"""What is done at the table."""

import secrets
from datetime import datetime
from typing import Annotated, Any

from django.shortcuts import get_object_or_404
from pydantic import Field, StrictBool, create_model

from scoring.actions import corrections, entry, held, marks, paper, stand_ins, status
from scoring.engine import Hand, parse_entry, play
from scoring.engine.entries import Chips, Scores
from scoring.models import Submission
from scoring.sheet import state_of, terms_of
from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.games import game_shown
from taikai.api.fields import (
    AnEntry,
    Body,
    FourIds,
    GivenPoints,
    Id,
    Key,
    Moment,
    Page,
    Reason,
    Shape,
    Text,
    described_as,
)
from taikai.api.idempotency import HEADER
from taikai.api.shapes import Game, GameState, Working
from tournament.actions.waiting import flag_last_hand

_MARKS: dict[str, Any] = {
    n: (Hand.model_fields[n].annotation, Hand.model_fields[n]) for n in marks.MARKS
}
Marks = create_model("Marks", __base__=Body, **_MARKS)


class TriedHand(Body):
    entry: AnEntry


class NewHand(TriedHand):
    key: Key = Field("", description="Unique in the event. By default the Idempotency-Key.")
    after: Key | None = Field(
        None, description="The `last_key` that you saw. Left out, it follows whatever is last."
    )


class Receipt(Shape):
    status: Submission.Status
    key: str
    last_key: str
    revision: int
    state: GameState


class Marking(Body):
    marks: Annotated[Any, described_as(Marks)]
    after: Key


class Keyed(Body):
    key: Key


class PaperGame(Body):
    players: FourIds
    scores: Scores
    chips: Chips | None = None
    started_at: Moment | None = Field(None, description="Fixes its regulation. By default, now.")


class HeldEntry(Shape):
    id: int
    game: int
    status: Submission.Status
    key: str
    after: str
    entry: AnEntry
    actor: str
    at: datetime


class Reasoned(Body):
    reason: Reason = ""


class Flag(Body):
    on: StrictBool


class Substitute(Body):
    player: Id
    name: Text = Field(description="Empty takes the substitute away.")
    fixed_points: GivenPoints | None = None


class Replacement(Body):
    player: Id
    replacement: Id | None = Field(None, description="By default, the last one drawn for a bye.")


@endpoint("POST", "games/<int:number>/hands/", Level.STAFF, 201, 202)
def record_hand(call: Call, number: int, body: NewHand) -> Receipt:
    """Enter the next hand, or a ruling.

    The answer is 202 if it came too late or lost a race: it is then held for staff to review, and
    does not count. Sending a key again changes nothing.
    """
    game = call.game(number)
    key = body.key or call.request.headers.get(HEADER) or secrets.token_hex(12)
    after = game.last_key if body.after is None else body.after
    sent = entry.record_hand(game, body.entry, key=key, after=after, **call.by)
    if sent.status != Submission.Status.SAVED:
        call.status = 202
    return Receipt.of(game, status=sent.status, key=sent.entry_key or key, state=state_of(game))


@endpoint("POST", "games/<int:number>/try/", Level.STAFF, changes_nothing=True)
def try_hand(call: Call, number: int, body: TriedHand) -> Working:
    """What the next hand would pay, without saving it."""
    game = call.game(number)
    return Working.of(play(state_of(game), parse_entry(body.entry), terms_of(game)))


@endpoint("PUT", "games/<int:number>/marks/", Level.STAFF)
def mark_hand(call: Call, number: int, body: Marking) -> Game:
    """Note the dice, riichi, fines and dead hands of the hand in play."""
    marks.mark_hand(call.game(number), body.marks, after=body.after, **call.by)
    return game_shown(call, number)


@endpoint("POST", "games/<int:number>/undo/", Level.STAFF)
def undo_hand(call: Call, number: int, body: Keyed) -> Game:
    """Take back the last entry, which must be the one with this key."""
    corrections.undo_hand(call.game(number), body.key, **call.by)
    return game_shown(call, number)


@endpoint("POST", "games/<int:number>/redo/", Level.STAFF)
def redo_hand(call: Call, number: int, body: Keyed) -> Game:
    """Put back the entry that was undone last."""
    corrections.redo_hand(call.game(number), body.key, **call.by)
    return game_shown(call, number)


@endpoint("POST", "games/<int:number>/stop/", Level.STAFF)
def stop_game(call: Call, number: int, body: Keyed) -> Game:
    """The last dealer stops on the hand with this key."""
    corrections.stop_game(call.game(number), body.key, **call.by)
    return game_shown(call, number)


@endpoint("PUT", "games/<int:number>/referee/", Level.STAFF)
def call_referee(call: Call, number: int, body: Flag) -> None:
    """Call a referee, or answer the call."""
    action = status.call_referee if body.on else status.answer_referee_call
    action(call.game(number), **call.by)


@endpoint("PUT", "games/<int:number>/last-hand/", Level.STAFF)
def set_last_hand(call: Call, number: int, body: Flag) -> None:
    """Say that a table which keeps its scores on paper is in its last hand."""
    flag_last_hand(call.game(number), body.on, **call.by)


@endpoint("PUT", "games/<int:number>/substitute/", Level.STAFF)
def set_substitute(call: Call, number: int, body: Substitute) -> Game:
    """Name who plays in a player's place."""
    tenths = None if body.fixed_points is None else int(body.fixed_points)
    game = call.game(number)
    stand_ins.set_substitute(game, body.player, body.name, fixed_points=tenths, **call.by)
    return game_shown(call, number)


@endpoint("POST", "games/<int:number>/replace/", Level.STAFF)
def replace_player(call: Call, number: int, body: Replacement) -> Game:
    """Before the first hand, give a no-show's seat to a free player."""
    stand_ins.replace_in_game(call.game(number), body.player, body.replacement, **call.by)
    return game_shown(call, number)


@endpoint("POST", "paper-games/", Level.STAFF, 201)
def record_paper_game(call: Call, body: PaperGame) -> Game:
    """Enter a game that was never seated here, from its four final scores."""
    started_at = body.started_at or call.now
    game = paper.record_paper_game(
        call.event, body.players, body.scores, chips=body.chips, started_at=started_at, **call.by
    )
    return game_shown(call, game.number)


@endpoint("GET", "held/", Level.STAFF)
def list_held(call: Call) -> Page[HeldEntry]:
    """The entries that came too late or lost a race."""
    return call.page(
        call.event.submissions.filter(status__in=Submission.HELD).select_related("game"),
        lambda rows: (HeldEntry.of(row, game=row.game.number, entry=row.data) for row in rows),
    )


@endpoint("POST", "held/<int:held_id>/dismiss/", Level.STAFF)
def dismiss_held(call: Call, held_id: int, body: Reasoned) -> None:
    """Let a held entry go."""
    sent = get_object_or_404(call.event.submissions, pk=held_id)
    held.dismiss_held(sent, reason=body.reason, **call.by)
