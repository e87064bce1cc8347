"""Side stakes: what each player wins or owes, and who pays whom.

Amounts stay exact fractions until the balances are rounded, once, at the end.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple


class Finish(NamedTuple):
    player_id: int
    points: int  # tenths, after the multiplier
    place: int
    chips: int


class Bet(NamedTuple):
    """Sashi-uma (差しウマ): the lower-placed of the two pays the other."""

    players: tuple[int, int]
    amount: int


class Winnings(NamedTuple):
    by_rate: Fraction
    by_bets: int
    by_chips: int

    @property
    def total(self) -> Fraction:
        return self.by_rate + self.by_bets + self.by_chips


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int


def table_winnings(
    finishes: Sequence[Finish], rate: int, bets: Sequence[Bet], chip_value: int
) -> dict[int, Winnings]:
    """One game's stakes by player. They sum to zero.

    Penalties and sticks that go to nobody leave a table's points short of zero. Money has to go
    to someone, so the rate is paid on each player's distance from the table's mean.
    """
    mean = Fraction(sum(finish.points for finish in finishes), len(finishes))
    by_bets = _settle_bets({finish.player_id: finish.place for finish in finishes}, bets)
    return {
        each.player_id: Winnings(
            (each.points - mean) * rate / 10, by_bets[each.player_id], each.chips * chip_value
        )
        for each in finishes
    }


def _settle_bets(places: Mapping[int, int], bets: Sequence[Bet]) -> dict[int, int]:
    """A bet is off when its players share a place, or a correction has unseated one of them."""
    won = dict.fromkeys(places, 0)
    for players, amount in bets:
        if len({places[player] for player in players if player in places}) == 2:
            higher, lower = sorted(players, key=places.__getitem__)
            won[higher] += amount
            won[lower] -= amount
    return won


def rounded_balances(exact: Mapping[int, Fraction], step: int) -> dict[int, int]:
    """Multiples of `step` that still sum to zero, each less than a step from its exact value.

    All go down, and the steps that this leaves over go to those who lost most by it.
    """
    rounded = {player: amount // step * step for player, amount in exact.items()}
    spare_steps = -sum(rounded.values()) // step
    by_loss = sorted(exact, key=lambda player: (rounded[player] - exact[player], exact[player]))
    for player in by_loss[:spare_steps]:
        rounded[player] += step
    return rounded


def who_pays_whom(balances: Mapping[int, int]) -> list[Payment]:
    """Fewer payments than players, and nobody both pays and is paid."""
    debts = {player: -amount for player, amount in balances.items() if amount < 0}
    dues = {player: amount for player, amount in balances.items() if amount > 0}
    payments = []
    while debts:
        payment = _next_payment(debts, dues)
        payments.append(payment)
        for open_amounts, player in (debts, payment.payer), (dues, payment.payee):
            open_amounts[player] -= payment.amount
            if not open_amounts[player]:
                del open_amounts[player]
    return payments


def _next_payment(debts: Mapping[int, int], dues: Mapping[int, int]) -> Payment:
    """A debt that equals a due settles two players at once; failing that, the largest two meet."""
    payee_of = {amount: payee for payee, amount in dues.items()}
    for payer, amount in debts.items():
        if amount in payee_of:
            return Payment(payer, payee_of[amount], amount)
    payer, payee = max(debts, key=debts.__getitem__), max(dues, key=dues.__getitem__)
    return Payment(payer, payee, min(debts[payer], dues[payee]))
