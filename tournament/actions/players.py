"""Adding players to an event, and changing who they are."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime

from tournament.actions.fields import checked_field
from tournament.editing import Actor, Edit, editing
from tournament.models import Attendance, ChangeKind, Event, Player, Team
from tournament.models.event import MAX_PLAYERS
from tournament.models.player import MAX_NAME_LENGTH, name_key
from tournament.refusal import Conflict, Refusal, gettext_noop


def add_players(
    event: Event,
    names: Iterable[str],
    *,
    attendance: Attendance = Attendance.PRESENT,
    actor: Actor,
    now: datetime,
) -> list[Player]:
    with editing(event, actor, now) as edit:
        players = enrol(edit, [Player(name=name, attendance=attendance) for name in names])
        edit.record(ChangeKind.PLAYERS_ADDED, after=[player.name for player in players])
    return players


def change_player(
    player: Player,
    *,
    name: str | None = None,
    site_name: str | None = None,
    email: str | None = None,
    team: str | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """What is None stays as it is. A team is made by naming it, and ends with its last player."""
    with editing(player.event, actor, now) as edit:
        refresh_player(player)
        before = _noted(player)
        if name is not None:
            others = edit.event.players.exclude(pk=player.pk)
            set_name(player, name, dict(others.values_list("name_key", "name")))
        if site_name is not None:
            player.site_name = checked_field("site_name", site_name, Player)
        if email is not None:
            player.email = checked_field("email", email, Player)
        if team is not None:
            player.team = _team_named(edit.event, team) if team.strip() else None
        player.save()
        edit.event.teams.filter(players=None).delete()
        edit.record(ChangeKind.PLAYER_CHANGED, before=before, after=_noted(player))


def _team_named(event: Event, name: str) -> Team:
    known = {name_key(team.name): team for team in event.teams.all()}
    return known.get(name_key(name)) or event.teams.create(name=checked_name(name))


def _noted(player: Player) -> dict[str, object]:
    return {"player": player.pk, "name": player.name, "team": player.team and player.team.name}


def erase_emails(event: Event, *, actor: Actor, now: datetime) -> int:
    with editing(event, actor, now, if_closed=True) as edit:
        erased = event.players.exclude(email="").update(email="")
        edit.record(ChangeKind.EMAILS_ERASED, after={"count": erased}, keeps_standings=True)
    return erased


def refresh_player(player: Player) -> None:
    """For use under the event's lock: they may have withdrawn since they were looked up."""
    try:
        player.refresh_from_db()
    except Player.DoesNotExist:
        raise Conflict(
            "unknown_player", gettext_noop("That player is not in this event.")
        ) from None


def enrol(edit: Edit, players: Sequence[Player]) -> list[Player]:
    """Save new players, all or none. The caller records the change."""
    taken = dict(edit.event.players.values_list("name_key", "name"))
    if len(taken) + len(players) > MAX_PLAYERS:
        message = gettext_noop("An event holds at most %(limit)s players.")
        raise Refusal("too_many_players", message, limit=MAX_PLAYERS)
    for player in players:
        set_name(player, player.name, taken)
        taken[player.name_key] = player.name
        player.event = edit.event
        player.waiting_in, player.waiting_since = edit.version, edit.now
    return Player.objects.bulk_create(players)


def set_name(player: Player, name: str, taken: dict[str, str]) -> None:
    """`taken` holds the other players' names by their keys."""
    player.name = checked_name(name)
    player.name_key = name_key(player.name)
    if player.name_key in taken:
        message = gettext_noop(
            "“%(name)s” looks like a duplicate of “%(other)s”. "
            "If they are two people, add something that tells them apart."
        )
        raise Refusal("duplicate_name", message, name=player.name, other=taken[player.name_key])


def checked_name(name: str) -> str:
    name = name.strip()
    if not name_key(name):
        raise Refusal("empty_name", gettext_noop("A name cannot be empty."))
    if len(name) > MAX_NAME_LENGTH:
        message = gettext_noop("The name “%(name)s…” is longer than %(limit)s characters.")
        raise Refusal("name_too_long", message, name=name[:20], limit=MAX_NAME_LENGTH)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        message = gettext_noop("The name %(name)s holds a tab, line break or control character.")
        raise Refusal("bad_name", message, name=repr(name))
    return name
