from collections import defaultdict
from typing import NamedTuple

from scoring.engine.ranking import Standing
from scoring.queries.careers import careers
from scoring.queries.memo import per_standings_version
from scoring.queries.standings import standings
from tournament.audience import Audience


class TeamStanding(NamedTuple):
    place: int | None  # None before its first game
    team_id: int
    name: str
    points: int  # tenths
    games: int
    members: list[Standing]  # best first


@per_standings_version
def team_standings(audience: Audience) -> list[TeamStanding]:
    """By all that the members won, best first: making a cut must not cost a team its points."""
    names = dict(audience.event.teams.values_list("pk", "name"))
    members = defaultdict(list)
    for row in standings(audience) if names else ():
        members[row.team_id].append(row)
    played = careers(audience) if names else {}
    won = {pk: sum(played[row.player_id].won for row in rows) for pk, rows in members.items()}
    teams = [
        TeamStanding(None, pk, name, won[pk], sum(row.games for row in rows), rows)
        for pk, name in names.items()
        if (rows := members[pk])
    ]
    teams.sort(key=lambda team: (not team.games, -team.points))
    places: dict[int, int] = {}
    return [
        team._replace(place=places.setdefault(team.points, position)) if team.games else team
        for position, team in enumerate(teams, 1)
    ]
