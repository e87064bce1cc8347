"""Where a game stands between two hands."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from tournament.rules import Terms

SEATS = range(4)
STICK = 1000
NOTHING = (0, 0, 0, 0)


@dataclass(frozen=True)
class GameState:
    scores: tuple[int, ...]
    round: int = 0  # 0 is East 1; a finished game keeps the round and honba of its last hand
    honba: int = 0
    sticks: int = 0
    chips: tuple[int, ...] = NOTHING
    finished: bool = False
    may_stop: bool = False  # the last dealer could have stopped on the hand just played
    dealer_wins: int = 0  # in a row, towards paarenchan
    penalties: tuple[int, ...] = NOTHING  # tenths of a point, zero or less
    bust_bonuses: tuple[int, ...] = NOTHING  # tenths of a point

    @property
    def dealer(self) -> int:
        return self.round % 4

    def to_json(self) -> dict[str, Any]:
        return {key: list(v) if isinstance(v, tuple) else v for key, v in vars(self).items()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        fields: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in data.items()
        }
        return cls(**fields)


def opening(terms: Terms) -> GameState:
    return GameState(scores=(terms.rules.start_score,) * 4)


def in_last_hand(state: GameState, terms: Terms) -> bool:
    return not state.finished and state.round >= terms.rules.last_round


def others(seat: int) -> list[int]:
    """The other three seats, in turn order from this one."""
    return [(seat + step) % 4 for step in (1, 2, 3)]
