"""A game is a fold of its entries."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.engine.entries import Entry, Hand
from scoring.engine.hand import play_hand
from scoring.engine.rulings import apply_ruling
from scoring.engine.state import GameState, opening
from scoring.engine.step import Step
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Terms

MAX_ENTRIES = 200


@dataclass(frozen=True)
class Misfit:
    entry: Entry
    refusal: Refusal


@dataclass(frozen=True)
class Replay:
    steps: tuple[Step | Misfit, ...]
    state: GameState

    @property
    def misfits(self) -> tuple[int, ...]:
        return tuple(index for index, step in enumerate(self.steps) if isinstance(step, Misfit))


def play(state: GameState, entry: Entry, terms: Terms) -> Step:
    if state.finished:
        raise Refusal("game_over", gettext_noop("The game had already ended before this hand."))
    if isinstance(entry, Hand):
        return play_hand(state, entry, terms)
    return apply_ruling(state, entry, terms.rules)


def replay(entries: Iterable[Entry], terms: Terms) -> Replay:
    """Play what fits and skip the rest, so that a correction never loses later hands."""
    state = opening(terms)
    steps: list[Step | Misfit] = []
    for entry in entries:
        try:
            step = play(state, entry, terms)
        except Refusal as refusal:
            steps.append(Misfit(entry, refusal))
        else:
            steps.append(step)
            state = step.after
    return Replay(tuple(steps), state)
