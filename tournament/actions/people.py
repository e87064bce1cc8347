"""Changing what an event's staff and organisers may do. They join by invitation."""

from datetime import datetime

from tournament.actions.fields import checked_field
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Event, Membership, Role
from tournament.refusal import Conflict, gettext_noop


def set_role(event: Event, user_id: int, role: str, *, actor: Actor, now: datetime) -> None:
    role = checked_field("role", role, Membership)
    with editing(event, actor, now, if_closed=True) as edit:
        membership = _membership(event, user_id)
        before = _described(membership)
        membership.role = role
        membership.save()
        _record(edit, before, _described(membership))


def remove_member(event: Event, user_id: int, *, actor: Actor, now: datetime) -> None:
    with editing(event, actor, now, if_closed=True) as edit:
        membership = _membership(event, user_id)
        membership.delete()
        _record(edit, _described(membership), None)


def _membership(event: Event, user_id: int) -> Membership:
    for membership in event.memberships.select_related("user"):
        if membership.user_id == user_id:
            return membership
    raise Conflict("unknown_member", gettext_noop("That person is not on this event's staff."))


def _described(membership: Membership) -> dict[str, str]:
    return {"user": membership.user.get_username(), "role": membership.role}


def _record(edit: Edit, before: dict[str, str], after: dict[str, str] | None) -> None:
    if not edit.event.memberships.filter(role=Role.ORGANISER).exists():
        message = gettext_noop("An event needs an organiser. Appoint another one first.")
        raise Conflict("last_organiser", message)
    edit.record(ChangeKind.PEOPLE_CHANGED, before=before, after=after, keeps_standings=True)
