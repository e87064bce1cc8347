"""Who has a place: signing up, the cap, the waiting list and leaving the field."""

from datetime import datetime
from itertools import chain

from django.db.models import RestrictedError

from tournament.actions.fields import checked_field
from tournament.actions.players import enrol, refresh_player
from tournament.editing import Actor, Edit, editing
from tournament.models import Attendance, ChangeKind, Event, Player
from tournament.refusal import Conflict, Refusal, gettext_noop


def set_sign_up(
    event: Event, *, is_open: bool, capacity: int | None, actor: Actor, now: datetime
) -> None:
    """A higher cap moves the waiting list up; a lower one takes nobody's place away."""
    capacity = checked_field("capacity", capacity)
    with editing(event, actor, now) as edit:
        before = {"sign_up_open": event.sign_up_open, "capacity": event.capacity}
        event.sign_up_open, event.capacity = is_open, capacity
        after = {"sign_up_open": is_open, "capacity": capacity}
        if after != before:
            edit.record(
                ChangeKind.SETTINGS_CHANGED, before=before, after=after, keeps_standings=True
            )
            _fill_places(edit)


def sign_up(
    event: Event,
    *,
    name: str,
    email: str,
    site_name: str = "",
    agreed: bool,
    language: str = "",
    actor: Actor,
    now: datetime,
) -> Player:
    """An address may be used twice: refusing it would tell a stranger who has entered."""
    if not agreed:
        raise Refusal("not_agreed", gettext_noop("To sign up, agree to the rules."))
    player = Player(
        name=name,
        email=checked_field("email", email, Player),
        site_name=checked_field("site_name", site_name, Player),
        language=checked_field("language", language, Player),
    )
    if not player.email:
        raise Refusal("email_required", gettext_noop("To sign up, give an e-mail address."))
    with editing(event, actor, now) as edit:
        if not event.sign_up_open:
            raise Conflict("sign_up_closed", gettext_noop("Sign-up is closed."))
        waitlisted = places_left(event) == 0
        player.attendance = Attendance.WAITLISTED if waitlisted else Attendance.EXPECTED
        enrol(edit, [player])
        edit.record(ChangeKind.SIGNED_UP, after=_described(player) | {"waitlisted": waitlisted})
    return player


def admit_player(player: Player, *, actor: Actor, now: datetime) -> None:
    """Give someone on the waiting list a place, whatever the cap and the order."""
    with editing(player.event, actor, now) as edit:
        refresh_player(player)
        if player.attendance == Attendance.WAITLISTED:
            _promote(edit, player)


def remove_player(player: Player, *, actor: Actor, now: datetime) -> None:
    """A withdrawal, by staff or by the player. Their place goes to the first who is waiting."""
    with editing(player.event, actor, now) as edit:
        refresh_player(player)
        _refuse_if_scheduled(edit.event, player)
        before = _described(player)
        try:
            player.delete()
        except RestrictedError:
            message = gettext_noop(
                "%(name)s has a game or a penalty on record, and so stays in the event. "
                "Staff can mark them as gone."
            )
            raise Conflict("has_played", message, name=player.name) from None
        edit.record(ChangeKind.PLAYER_REMOVED, before=before)
        _fill_places(edit)


def places_left(event: Event) -> int | None:
    """None without a cap."""
    if event.capacity is None:
        return None
    return max(0, event.capacity - event.players.entered().count())


def _fill_places(edit: Edit) -> None:
    waiting = edit.event.players.filter(attendance=Attendance.WAITLISTED)
    for player in waiting[: places_left(edit.event)]:
        _promote(edit, player)


def _promote(edit: Edit, player: Player) -> None:
    player.attendance = Attendance.EXPECTED
    player.save()
    edit.record(ChangeKind.PROMOTED, after=_described(player))


def _refuse_if_scheduled(event: Event, player: Player) -> None:
    """Rounds and cuts hold player ids as JSON, where no foreign key guards them."""
    rounds = (each.players for each in event.rounds.all())
    if player.pk in chain(*rounds, *event.cuts.values_list("players", flat=True)):
        message = gettext_noop(
            "%(name)s is in the schedule, and so stays in the event. Staff can mark them as gone."
        )
        raise Conflict("is_scheduled", message, name=player.name)


def _described(player: Player) -> dict[str, object]:
    return {"player": player.pk, "name": player.name}
