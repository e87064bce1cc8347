"""Everyone's games so far. After a game ends, only its four results are read."""

from collections import defaultdict
from operator import attrgetter

from django.db.models import Q

from scoring.engine.ranking import Career, Played
from scoring.queries.memo import per_standings_version, shelf
from tournament.audience import Audience
from tournament.models import Event

Games = dict[int, list[Played]]


@per_standings_version
def careers(audience: Audience) -> dict[int, Career]:
    event, version, kept = audience.event, audience.version, shelf(audience)
    last_version, last_games, last = kept.get("careers", (-1, {}, {}))
    games = _moved(event, last_games, last_version, version)

    adjustments, carries = defaultdict(list), defaultdict(list)
    rows = event.adjustments.as_of(version).values_list("player", "stage", "points")
    for player_id, stage, points in rows:
        adjustments[player_id].append((stage, points))
    for cut in event.cuts.as_of(version) if event.stage or not event.is_rolling else ():
        for player_id in cut.players:
            carries[player_id].append(cut.carry)

    found: dict[int, Career] = {}
    for pk, name, team in event.players.entered().values_list("pk", "name", "team"):
        parts = (name, team, games.get(pk, []), adjustments[pk], carries[pk])
        # An unchanged career has its sums already.
        old = last.get(pk)
        is_same = old and parts == (old.name, old.team_id, old.games, old.adjustments, old.carries)
        found[pk] = old if is_same else Career(pk, *parts)
    kept["careers"] = (version, games, found)
    return found


def _moved(event: Event, games: Games, start: int, end: int) -> Games:
    """From one version to another, which is earlier when a slow request comes second."""
    between = (min(start, end) + 1, max(start, end))
    touched = event.results.filter(Q(added_in__range=between) | Q(retired_in__range=between))
    turn = "game__released_in" if event.is_rolling else "game__round__number"
    rows = touched.values_list(
        *("player", "added_in", "retired_in", "game__started_at", "game__number", turn),
        *("game__stage", "points", "place", "score", "chips"),
    )
    dropped, added = defaultdict(set), defaultdict(list)
    for player_id, added_in, retired_in, started_at, number, its_turn, *figures in rows:
        dropped[player_id].add(number)
        if added_in <= end and (retired_in is None or retired_in > end):
            added[player_id].append(Played._make((*figures, its_turn or 0, (started_at, number))))
    moved = dict(games)
    for player_id, numbers in dropped.items():
        rest = [game for game in games.get(player_id, ()) if game.order[1] not in numbers]
        moved[player_id] = sorted(rest + added[player_id], key=attrgetter("order"))
    return moved
