"""Changing what was entered. Each can be previewed."""

from collections.abc import Callable, Iterable
from functools import partial

from django.shortcuts import get_object_or_404
from pydantic import Field, StrictBool

from scoring.actions import corrections, held, seats, start_time, status
from scoring.actions.rescoring import rescore_games
from scoring.engine.ranking import Standing
from scoring.preview import preview, preview_game, staff_record
from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.endpoints.games import game_shown
from taikai.api.endpoints.hands import Reasoned
from taikai.api.endpoints.standings import StandingRow, row_of
from taikai.api.fields import AnEntry, FourIds, Id, Moment, Shape, Text
from taikai.api.shapes import Game, WholeGame
from tournament.models import Hanchan


class Previewable(Reasoned):
    preview: StrictBool = Field(False, description="Show the outcome and save nothing.")


class Correction(Previewable):
    revision: Id | None = Field(None, description="Refuse if the game has changed since this one.")


class CorrectedHand(Correction):
    entry: AnEntry


class CorrectedSeats(Correction):
    players: FourIds
    hands_follow: StrictBool = Field(False, description="Wins and payments move with the players.")
    exchange: StrictBool = Field(False, description="Trade places with another running table.")


class CorrectedStart(Correction):
    started_at: Moment


class Acceptance(Correction):
    number: Id | None = Field(None, description="Which entry it becomes. By default the last.")
    replace: StrictBool = False


class Dispute(Reasoned):
    dispute: Text = Field(description="What is disputed. Empty settles it.")


class Move(Shape):
    before: StandingRow
    after: StandingRow


class Outcome(Shape):
    saved: bool
    moves: list[Move] | None = Field(description="In a preview, how the standings would change.")


class CorrectedGame(Outcome):
    game: WholeGame


class Rescored(Outcome):
    games: list[int]


def _moves(moves: Iterable[tuple[Standing, Standing]]) -> list[Move]:
    return [Move(before=row_of(before), after=row_of(after)) for before, after in moves]


def _correct(
    call: Call, game: Hanchan, body: Correction, action: Callable[..., None]
) -> CorrectedGame:
    run = partial(action, reason=body.reason, revision=body.revision, **call.by)
    if not body.preview:
        run()
        return CorrectedGame(saved=True, moves=None, game=WholeGame.replayed(staff_record(game)))
    shown = preview_game(game, run)
    # The revision to send with the real correction is the one that the game still has.
    after = WholeGame.replayed(shown.outcome[1]).model_copy(update={"revision": game.revision})
    return CorrectedGame(saved=False, moves=_moves(shown.moves), game=after)


def _correct_game(
    call: Call, number: int, body: Correction, action: Callable[..., None], *arguments: object
) -> CorrectedGame:
    game = call.game(number)
    return _correct(call, game, body, partial(action, game, *arguments))


@endpoint("PUT", "games/<int:number>/hands/<int:hand>/", Level.STAFF)
def correct_hand(call: Call, number: int, hand: int, body: CorrectedHand) -> CorrectedGame:
    """Replace an entry, and replay the game."""
    return _correct_game(call, number, body, corrections.correct_hand, hand, body.entry)


@endpoint("POST", "games/<int:number>/hands/<int:hand>/insert/", Level.STAFF)
def insert_hand(call: Call, number: int, hand: int, body: CorrectedHand) -> CorrectedGame:
    """Add a forgotten entry, which takes this number."""
    return _correct_game(call, number, body, corrections.insert_hand, hand, body.entry)


@endpoint("POST", "games/<int:number>/hands/<int:hand>/remove/", Level.STAFF)
def remove_hand(call: Call, number: int, hand: int, body: Correction) -> CorrectedGame:
    """Take an entry out."""
    return _correct_game(call, number, body, corrections.remove_hand, hand)


@endpoint("PUT", "games/<int:number>/seats/", Level.STAFF)
def correct_seats(call: Call, number: int, body: CorrectedSeats) -> CorrectedGame:
    """Say who really sat where."""
    action = partial(seats.correct_seats, hands_follow=body.hands_follow, exchange=body.exchange)
    return _correct_game(call, number, body, action, body.players)


@endpoint("PUT", "games/<int:number>/start/", Level.STAFF)
def correct_start(call: Call, number: int, body: CorrectedStart) -> CorrectedGame:
    """Correct the start time, and with it the regulation."""
    return _correct_game(call, number, body, start_time.correct_start, body.started_at)


@endpoint("POST", "games/<int:number>/drop-dice/", Level.STAFF)
def drop_dice(call: Call, number: int, body: Correction) -> CorrectedGame:
    """Take the dice off every hand of a game that was moved out of a special-rule window."""
    return _correct_game(call, number, body, start_time.drop_dice)


@endpoint("POST", "games/<int:number>/reopen/", Level.STAFF)
def reopen_game(call: Call, number: int, body: Correction) -> CorrectedGame:
    """Take back what ended the game."""
    return _correct_game(call, number, body, status.reopen_game)


@endpoint("POST", "games/<int:number>/void/", Level.STAFF)
def void_game(call: Call, number: int, body: Correction) -> CorrectedGame:
    """Stop a game from counting. It takes a reason."""
    return _correct_game(call, number, body, status.void_game)


@endpoint("POST", "games/<int:number>/restore/", Level.STAFF)
def restore_game(call: Call, number: int, body: Correction) -> CorrectedGame:
    """Undo a voiding."""
    return _correct_game(call, number, body, status.restore_game)


@endpoint("POST", "games/<int:number>/confirm/", Level.STAFF)
def confirm_game(call: Call, number: int, body: Correction) -> CorrectedGame:
    """Let a game that the players entered themselves count."""
    return _correct_game(
        call, number, body, lambda game, reason, **rest: status.confirm_game(game, **rest)
    )


@endpoint("POST", "held/<int:held_id>/accept/", Level.STAFF)
def accept_held(call: Call, held_id: int, body: Acceptance) -> CorrectedGame:
    """Put a held entry into its game."""
    sent = get_object_or_404(call.event.submissions, pk=held_id)
    action = partial(held.accept_held, sent, number=body.number, replace=body.replace)
    return _correct(call, sent.game, body, action)


@endpoint("PUT", "games/<int:number>/dispute/", Level.STAFF)
def set_dispute(call: Call, number: int, body: Dispute) -> Game:
    """Open or settle a dispute. Play goes on either way."""
    status.set_dispute(call.game(number), body.dispute, reason=body.reason, **call.by)
    return game_shown(call, number)


@endpoint("POST", "rescore/", Level.ORGANISER)
def rescore(call: Call, body: Previewable) -> Rescored:
    """Bring the games already started under today's rules and timetable."""

    def run() -> list[int]:
        return [game.number for game in rescore_games(call.event, reason=body.reason, **call.by)]

    if not body.preview:
        return Rescored(saved=True, moves=None, games=run())
    shown = preview(call.event, run)
    return Rescored(saved=False, moves=_moves(shown.moves), games=shown.outcome)
