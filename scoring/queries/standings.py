from collections.abc import Iterable, Sequence
from dataclasses import replace

from scoring.engine.ranking import RankingRules, Standing, rank
from scoring.queries.careers import careers
from scoring.queries.memo import per_standings_version
from tournament.audience import Audience
from tournament.models import Event


@per_standings_version
def standings(audience: Audience) -> list[Standing]:
    return rank(careers(audience).values(), ranking_rules(audience.event))


@per_standings_version
def movement(audience: Audience) -> dict[int, int]:
    """Places gained, by player, through the last game to end or the last fixed round.

    Final standings have none.
    """
    if audience.event.closed_at and not audience.is_frozen:
        return {}
    everyone = careers(audience).values()
    latest = max((game.turn for career in everyone for game in career.games), default=0)
    earlier = []
    for career in everyone:
        games = [game for game in career.games if game.turn != latest]
        earlier.append(career if len(games) == len(career.games) else replace(career, games=games))
    return places_gained(rank(earlier, ranking_rules(audience.event)), standings(audience))


def places_gained(before: Iterable[Standing], after: Iterable[Standing]) -> dict[int, int]:
    was = {row.player_id: row.place for row in before}
    return {
        row.player_id: old - row.place
        for row in after
        if row.place and (old := was.get(row.player_id))
    }


def podium(audience: Audience) -> Sequence[Standing]:
    """The first three and any other prize winners, once the event is closed and revealed."""
    if not audience.event.closed_at or audience.is_frozen:
        return []
    return [row for row in standings(audience) if row.place and (row.place <= 3 or row.prize)]


def ranking_rules(event: Event) -> RankingRules:
    return RankingRules(
        event.ranking, event.run_length, event.minimum_games, event.tie_breaks, event.prizes
    )
