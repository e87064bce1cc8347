"""How a player's total came about, line by line: for their page, and for the race chart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from scoring.engine.ranking import CARRIED
from scoring.models import Adjustment
from scoring.queries.careers import careers
from scoring.queries.counted import Appearance, appearances, appearances_of
from tournament.audience import Audience


class Posting(NamedTuple):
    """A game, a penalty or bonus, or what a cut took away."""

    at: datetime
    stage: int
    points: int
    appearance: Appearance | None = None
    reason: str = ""
    carry: str = ""
    total: int = 0  # after this line


def ledger_of(audience: Audience, player_id: int) -> list[Posting]:
    return _ledgers(audience, {player_id: appearances_of(audience, player_id)})[player_id]


def race(audience: Audience, player_ids: Iterable[int]) -> dict[int, list[Posting]]:
    played = appearances(audience)
    return _ledgers(audience, {pk: played.get(pk, []) for pk in player_ids})


def _ledgers(audience: Audience, played: dict[int, list[Appearance]]) -> dict[int, list[Posting]]:
    postings = defaultdict(list)
    for pk, games in played.items():
        postings[pk] = [Posting(x.game.ended_at, x.game.stage, x.seat.points, x) for x in games]
    for row in Adjustment.objects.as_of(audience.version).filter(player__in=played):
        postings[row.player_id].append(Posting(row.at, row.stage, row.points, reason=row.reason))
    return {pk: _totalled(postings[pk], careers(audience)[pk].carries) for pk in played}


def _totalled(postings: list[Posting], carries: Sequence[str]) -> list[Posting]:
    lines: list[Posting] = []
    total = 0
    postings.sort(key=lambda posting: posting.at)
    for stage, carry in enumerate(["all", *carries]):
        if change := CARRIED[carry](total) - total:
            total += change
            lines.append(Posting(lines[-1].at, stage, change, carry=carry, total=total))
        for posting in postings:
            if min(posting.stage, len(carries)) == stage:
                total += posting.points
                lines.append(posting._replace(total=total))
    return lines
