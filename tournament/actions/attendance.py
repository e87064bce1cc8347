"""Arriving, resting, coming back and leaving."""

from collections.abc import Iterable
from datetime import datetime

from tournament.editing import Actor, Edit, editing
from tournament.models import Attendance, ChangeKind, Event, Player
from tournament.refusal import Conflict, Refusal, gettext_noop

SETTABLE = (Attendance.EXPECTED, Attendance.PRESENT, Attendance.RESTING, Attendance.GONE)


def set_attendance(player: Player, attendance: str, *, actor: Actor, now: datetime) -> None:
    """A player at a table keeps the seat: it takes effect when they get up."""
    set_attendances(player.event, [player.pk], attendance, actor=actor, now=now)
    player.refresh_from_db(fields=["attendance", "waiting_in", "waiting_since"])


def check_in(event: Event, *, actor: Actor, now: datetime) -> int:
    """Everyone who is expected has arrived."""
    expected = event.players.filter(attendance=Attendance.EXPECTED).values_list("pk", flat=True)
    return set_attendances(event, expected, Attendance.PRESENT, actor=actor, now=now)


def set_attendances(
    event: Event, player_ids: Iterable[int], attendance: str, *, actor: Actor, now: datetime
) -> int:
    """Returns how many of the players it changed."""
    with editing(event, actor, now) as edit:
        before = move_players(edit, player_ids, attendance)
        if before:
            after = dict.fromkeys(before, str(attendance))
            edit.record(
                ChangeKind.ATTENDANCE_CHANGED, before=before, after=after, keeps_standings=True
            )
    return len(before)


def move_players(edit: Edit, player_ids: Iterable[int], attendance: str) -> dict[str, str]:
    """Returns the former attendance, by name, of those it changed. The caller records it."""
    if attendance not in SETTABLE:
        message = gettext_noop("A player is expected, present, resting or gone.")
        raise Refusal("bad_attendance", message)
    players = players_named(edit.event, player_ids)
    moving = [player for player in players if player.attendance != attendance]
    edit.event.players.filter(pk__in=[player.pk for player in moving]).update(
        attendance=attendance, waiting_in=edit.version, waiting_since=edit.now
    )
    return {player.name: player.attendance for player in moving}


def players_named(event: Event, player_ids: Iterable[int]) -> list[Player]:
    """In the order given. Refuses anyone who has no place in the event."""
    wanted = list(player_ids)
    found = event.players.in_bulk(wanted)
    if len(found) != len(set(wanted)):
        raise unknown_player()
    for player in found.values():
        if player.attendance == Attendance.WAITLISTED:
            message = gettext_noop("%(name)s is on the waiting list and has no place yet.")
            raise Conflict("waitlisted", message, name=player.name)
    return [found[player_id] for player_id in wanted]


def unknown_player() -> Refusal:
    return Refusal("unknown_player", gettext_noop("That player is not in this event."))
