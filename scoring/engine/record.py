"""A whole game as JSON in, its result as JSON out."""

from typing import Annotated, Any

from pydantic import Field, StrictBool, StrictStr

from scoring.engine.checks import refuse_if
from scoring.engine.entries import Chips, Finish, Scores, parse_entry
from scoring.engine.game import MAX_ENTRIES, play
from scoring.engine.settlement import points_number, settle
from scoring.engine.state import GameState, opening
from scoring.engine.step import Step
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Terms, resolve_rules
from tournament.rules.strict import StrictModel, whole
from tournament.scheduler.windows import MAX_MULTIPLIER


class Record(StrictModel):
    id: StrictStr | None = None
    rules: Any
    multiplier: Annotated[int, whole(1, MAX_MULTIPLIER)] = 1
    special_rules: StrictBool = False
    hands: Annotated[list[Any], Field(strict=True, max_length=MAX_ENTRIES)] | None = None
    final_scores: Scores | None = None
    chips: Chips | None = None
    meta: Any = None  # names, times and whatever else an export wants to keep; never read


def replay_record(record: object) -> dict[str, Any]:
    """The result of one record, or the first thing wrong with it."""
    given_id = record.get("id") if isinstance(record, dict) else None
    record_id = given_id if isinstance(given_id, str) else None
    hands: list[dict[str, Any]] = []
    try:
        game = Record.parse(record)
        terms = Terms(resolve_rules(game.rules), game.multiplier, game.special_rules)
        state = _start(game, terms)
    except Refusal as refusal:
        return error_result(refusal, record_id)
    for number, data in enumerate(game.hands or (), start=1):
        try:
            step = play(state, parse_entry(data), terms)
        except Refusal as refusal:
            return error_result(refusal, record_id, number)
        hands.append(_hand_result(step))
        state = step.after
    result = {"id": record_id, "hands": hands, "finished": state.finished, "chips": [*state.chips]}
    return result | _final_result(state, terms) if state.finished else result


def error_result(
    refusal: Refusal, record_id: str | None = None, hand: int | None = None
) -> dict[str, Any]:
    return {"id": record_id, "error": {"hand": hand, "code": refusal.code, "message": str(refusal)}}


def _start(game: Record, terms: Terms) -> GameState:
    refuse_if(
        (game.hands is None) == (game.final_scores is None)
        or (game.chips and not game.final_scores),
        "malformed",
        gettext_noop("A record has either “hands”, or “final_scores” with any “chips”."),
    )
    if game.final_scores is None:
        return opening(terms)
    finish = Finish(outcome="finish", final_scores=game.final_scores, chips=game.chips)
    return play(opening(terms), finish, terms).after


def _hand_result(step: Step) -> dict[str, Any]:
    return {
        "round": step.before.round,
        "honba": step.before.honba,
        "sticks": step.before.sticks,
        "scores_after": list(step.after.scores),
        "wins": [
            {"winner": win.winner, "han": win.han, "fu": win.fu, "yakuman": win.yakuman}
            for win in step.wins
        ],
    }


def _final_result(state: GameState, terms: Terms) -> dict[str, Any]:
    seats = settle(state, terms).seats
    return {
        "final_scores": [seat.score for seat in seats],
        "places": [seat.place for seat in seats],
        "final_points": [points_number(seat.points) for seat in seats],
    }
