"""What one entry did to a game, with the working as codes that `labels` names."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scoring.engine.entries import Entry
from scoring.engine.state import GameState
from scoring.engine.value import Value


class Payment(NamedTuple):
    payer: int | None  # None is the table
    payee: int | None
    amount: int
    cause: str


@dataclass(frozen=True, kw_only=True)
class ScoredWin(Value):
    winner: int
    discarder: int | None
    liable: int | None
    value: int  # all that the hand is paid, before honba, sticks and wareme
    called: tuple[int, ...]  # the same as it is called out: (3900,) or (1000, 2000)
    chips: int  # all that the winner receives


@dataclass(frozen=True)
class Step:
    entry: Entry
    before: GameState
    after: GameState
    dealer_stayed: bool = False
    special_rule: str | None = None
    wareme: int | None = None
    payments: tuple[Payment, ...] = ()
    chip_payments: tuple[Payment, ...] = ()
    wins: tuple[ScoredWin, ...] = ()

    @property
    def deltas(self) -> tuple[int, ...]:
        return tuple(b - a for a, b in zip(self.before.scores, self.after.scores, strict=True))


def paid(balances: tuple[int, ...], payments: Iterable[Payment]) -> tuple[int, ...]:
    after = list(balances)
    for payer, payee, amount, _ in payments:
        if payer is not None:
            after[payer] -= amount
        if payee is not None:
            after[payee] += amount
    return tuple(after)
