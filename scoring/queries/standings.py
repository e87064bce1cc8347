from collections.abc import Iterable
from dataclasses import replace

from scoring.engine.ranking import Career, Played, RankingRules, Standing, rank
from scoring.models import Result
from scoring.queries.memo import per_standings_version
from tournament.audience import Audience
from tournament.models import Event


@per_standings_version
def standings(audience: Audience) -> list[Standing]:
    return rank(careers(audience).values(), ranking_rules(audience.event))


def standings_with(audience: Audience, results: Iterable[Result]) -> list[Standing]:
    """The standings if these unsaved results counted too."""
    extended = dict(careers(audience))
    for result in results:
        career = extended[result.player_id]
        played = Played(result.game.stage, result.points, result.place, result.score, result.chips)
        extended[result.player_id] = replace(career, games=[*career.games, played])
    return rank(extended.values(), ranking_rules(audience.event))


@per_standings_version
def careers(audience: Audience) -> dict[int, Career]:
    event, version = audience.event, audience.version
    players = event.players.entered().values_list("pk", "name", "team_id")
    by_player = {row[0]: Career(*row) for row in players}
    results = event.results.as_of(version).order_by("game__started_at", "game__number")
    for row in results.values_list("player", "game__stage", "points", "place", "score", "chips"):
        by_player[row[0]].games.append(Played._make(row[1:]))
    adjustments = event.adjustments.as_of(version).values_list("player", "stage", "points")
    for player_id, stage, points in adjustments:
        by_player[player_id].adjustments.append((stage, points))
    for cut in event.cuts.as_of(version):
        for player_id in cut.players:
            by_player[player_id].carries.append(cut.carry)
    return by_player


def ranking_rules(event: Event) -> RankingRules:
    return RankingRules(
        event.ranking, event.run_length, event.minimum_games, event.tie_breaks, event.prizes
    )
