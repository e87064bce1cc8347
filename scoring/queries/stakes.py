"""Each player's side stakes, and the payments that settle them all."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from scoring.engine.stakes import (
    Finish,
    Payment,
    Winnings,
    rounded_balances,
    table_winnings,
    who_pays_whom,
)
from scoring.models import Stake
from tournament.audience import Audience


class StatementLine(NamedTuple):
    game_number: int
    finish: Finish
    rate: int
    winnings: Winnings


@dataclass(frozen=True)
class Ledger:
    """By player id, for those who had anything at stake."""

    lines: dict[int, list[StatementLine]]
    exact: dict[int, Fraction]
    balances: dict[int, int]
    payments: list[Payment]


def ledger(audience: Audience) -> Ledger:
    event = audience.event
    stakes = {stake.game_id: stake for stake in Stake.objects.filter(game__event=event)}
    lines = defaultdict(list)
    for (game_id, number), finishes in _finishes(audience).items():
        stake = stakes.get(game_id) or Stake()
        won = table_winnings(finishes, stake.rate, stake.agreed_bets, event.chip_value)
        for finish in finishes:
            if stake.rate or any(won[finish.player_id]):
                line = StatementLine(number, finish, stake.rate, won[finish.player_id])
                lines[finish.player_id].append(line)
    exact = {
        player_id: sum((line.winnings.total for line in own), Fraction())
        for player_id, own in lines.items()
    }
    balances = rounded_balances(exact, event.stakes_rounding)
    return Ledger(dict(lines), exact, balances, who_pays_whom(balances))


def _finishes(audience: Audience) -> dict[tuple[int, int], list[Finish]]:
    results = audience.event.results.as_of(audience.version).order_by("game__number", "wind")
    by_game = defaultdict(list)
    for row in results.values_list("game", "game__number", "player", "points", "place", "chips"):
        by_game[row[:2]].append(Finish._make(row[2:]))
    return by_game
