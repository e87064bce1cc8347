"""How far a player is from the next prize, and from losing the one that they hold."""

from typing import NamedTuple

from scoring.engine.ranking import Standing
from scoring.queries.standings import ranking_rules, standings
from tournament.audience import Audience


class Gap(NamedTuple):
    rival: Standing
    points: int  # tenths of what the ranking goes by


class Chase(NamedTuple):
    standing: Standing
    games_short: int  # of those needed for a place
    behind: Gap | None  # the nearest player with a larger prize or, with no prizes, a better place
    ahead: Gap | None


def chase(audience: Audience, player_id: int) -> Chase | None:
    rows, event = standings(audience), audience.event
    mine = next((row for row in rows if row.player_id == player_id), None)
    if mine is None:
        return None
    if mine.place is None:
        return Chase(mine, ranking_rules(event).games_needed - mine.games, None, None)
    # No number of points crosses a cut.
    rivals = [row for row in rows if row.place and row.stage == mine.stage]

    def worth(row: Standing) -> int:
        return row.prize if any(event.prizes) else -(row.place or 0)

    above = [row for row in rivals if worth(row) > worth(mine)][-1:]
    below = [row for row in rivals if worth(row) < worth(mine)][:1]
    behind, ahead = (
        Gap(near[0], abs(near[0].measure - mine.measure)) if near else None
        for near in (above, below)
    )
    return Chase(mine, 0, behind, ahead)
