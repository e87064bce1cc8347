"""Everyone's games so far. After a game ends, only its four players are read again."""

from collections import defaultdict

from django.db.models import Q
from django.db.models.functions import Coalesce

from scoring.engine.ranking import Career, Played
from scoring.queries.memo import per_standings_version, shelf
from tournament.audience import Audience
from tournament.models import Event


@per_standings_version
def careers(audience: Audience) -> dict[int, Career]:
    event, version, kept = audience.event, audience.version, shelf(audience)
    last_version, last = kept.get("ledger", (0, {}))
    players = list(event.players.entered().values_list("pk", "name", "team"))
    changed = None
    if last:
        newcomers = {row[0] for row in players} - last.keys()
        changed = newcomers | _changed_between(event, last_version, version)
    games = _games(audience, changed)

    adjustments, carries = defaultdict(list), defaultdict(list)
    rows = event.adjustments.as_of(version).values_list("player", "stage", "points")
    for player_id, stage, points in rows:
        adjustments[player_id].append((stage, points))
    for carry, player_ids in event.cuts.as_of(version).values_list("carry", "players"):
        for player_id in player_ids:
            carries[player_id].append(carry)

    found: dict[int, Career] = {}
    for pk, name, team in players:
        old = last.get(pk) if pk not in (changed or ()) else None
        about = (name, team, adjustments[pk], carries[pk])
        if old and about == (old.name, old.team_id, old.adjustments, old.carries):
            found[pk] = old
        else:
            played = old.games if old else games[pk]
            found[pk] = Career(pk, name, team, played, adjustments[pk], carries[pk])
    kept["ledger"] = (version, found)
    return found


def _changed_between(event: Event, *versions: int) -> set[int]:
    """In either order, since a slow request may come after a later one."""
    between = (min(versions) + 1, max(versions))
    touched = event.results.filter(Q(added_in__range=between) | Q(retired_in__range=between))
    return set(touched.values_list("player", flat=True))


def _games(audience: Audience, player_ids: set[int] | None) -> defaultdict[int, list[Played]]:
    event = audience.event
    results = event.results.as_of(audience.version).order_by("game__started_at", "game__number")
    if player_ids is not None:
        results = results.filter(player__in=player_ids)
    turn = Coalesce("game__released_in" if event.is_rolling else "game__round__number", 0)
    games = defaultdict(list)
    for row in results.values_list(
        "player", "game__stage", "points", "place", "score", "chips", turn
    ):
        games[row[0]].append(Played._make(row[1:]))
    return games
