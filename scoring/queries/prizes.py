"""Who wins which prize."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from scoring.engine.ranking import Standing
from scoring.queries.standings import standings
from tournament.audience import Audience
from tournament.models import Event


class Winner(NamedTuple):
    standing: Standing
    shared: bool
    paid_at: datetime | None


@dataclass(frozen=True)
class PrizeTable:
    winners: list[Winner]
    unawarded: int  # the odd units of a shared prize, and the prizes of places that nobody took


def prize_table(event: Event) -> PrizeTable:
    """For the organiser: it sees through a freeze."""
    winners = [row for row in standings(Audience.staff(event)) if row.prize]
    on_place = Counter(row.place for row in winners)
    paid = {(award.player_id, award.amount): award.paid_at for award in event.awards.all()}
    return PrizeTable(
        [
            Winner(row, on_place[row.place] > 1, paid.get((row.player_id, row.prize)))
            for row in winners
        ],
        sum(event.prizes) - sum(row.prize for row in winners),
    )
