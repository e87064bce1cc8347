"""Putting players in teams."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from tournament.actions.attendance import players_named
from tournament.actions.players import checked_name
from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event, Player
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop
from tournament.written import cells_of, lines_of


def set_teams(
    event: Event, teams: Mapping[str, Sequence[int]], *, actor: Actor, now: datetime
) -> None:
    """These become all the teams. Rounds already planned stay until they are re-planned."""
    with editing(event, actor, now) as edit:
        named = [(checked_name(name), player) for name, ids in teams.items() for player in ids]
        members: dict[Player, str] = {}
        players = players_named(event, [player for _, player in named])
        for (name, _), player in zip(named, players, strict=True):
            if members.setdefault(player, name) != name:
                message = gettext_noop("%(name)s is in two teams.")
                raise Refusal("two_teams", message, name=player.name)
        names = list(dict.fromkeys(members.values()))
        event.teams.exclude(name__in=names).delete()
        rows = {name: event.teams.get_or_create(name=name)[0] for name in names}
        event.players.update(team=None)
        for player, name in members.items():
            player.team = rows[name]
        Player.objects.bulk_update(members, ["team"])
        after = {"players": [f"{player.name} ({name})" for player, name in members.items()]}
        edit.record(ChangeKind.PLAYER_CHANGED, after=after)


def read_teams(event: Event, text: str) -> dict[str, list[int]]:
    """A line for each team: its name, then its players' names."""
    known = dict(event.players.values_list("name_key", "pk"))
    teams: dict[str, list[int]] = {}
    for team, *names in filter(None, map(cells_of, lines_of(text))):
        if not names:
            message = gettext_noop("The team “%(name)s” has no players.")
            raise Refusal("empty_team", message, name=team[:60])
        for name in names:
            if name_key(name) not in known:
                message = gettext_noop("There is no player called “%(name)s”.")
                raise Refusal("unknown_name", message, name=name[:60])
            teams.setdefault(team, []).append(known[name_key(name)])
    return teams
