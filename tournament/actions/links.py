"""Links that stand in for accounts. All of these work on a closed event too."""

from collections.abc import Iterable
from datetime import datetime

from tournament.editing import Actor, Edit, editing
from tournament.models import AccessLink, ChangeKind, Event, Player, Role, Table
from tournament.refusal import Conflict, Refusal, gettext_noop

Kind = AccessLink.Kind


def link_for_table(table: Table, *, actor: Actor, now: datetime) -> AccessLink:
    return links_for_tables(table.event, [table], actor=actor, now=now)[table.pk]


def link_for_player(player: Player, *, actor: Actor, now: datetime) -> AccessLink:
    return links_for_players(player.event, [player], actor=actor, now=now)[player.pk]


def links_for_tables(
    event: Event, tables: Iterable[Table], *, actor: Actor, now: datetime
) -> dict[int, AccessLink]:
    """Each table's link by the table's id, made where there is none."""
    return _links_for(event, Kind.TABLE, [table.pk for table in tables], actor, now)


def links_for_players(
    event: Event, players: Iterable[Player], *, actor: Actor, now: datetime
) -> dict[int, AccessLink]:
    """Each player's link by the player's id, made where there is none."""
    return _links_for(event, Kind.PLAYER, [player.pk for player in players], actor, now)


def create_invite(event: Event, role: str, *, actor: Actor, now: datetime) -> AccessLink:
    if role not in Role.values:
        raise Refusal("unknown_role", gettext_noop("A role is either staff or organiser."))
    with editing(event, actor, now, if_closed=True) as edit:
        _record(edit, after={"kind": Kind.INVITE, "role": role})
        return event.links.create(kind=Kind.INVITE, role=role, created_at=now)


def revoke_link(link: AccessLink, *, actor: Actor, now: datetime) -> None:
    """A table or a player gets a new link the next time that one is asked for."""
    with editing(link.event, actor, now, if_closed=True) as edit:
        if _use_up(link, now):
            _record(edit, before={"kind": link.kind})


def accept_invite(invite: AccessLink, user_id: int, *, actor: Actor, now: datetime) -> None:
    """Give the role, once. Someone who has it already leaves the link unspent."""
    with editing(invite.event, actor, now, if_closed=True) as edit:
        memberships = edit.event.memberships
        if memberships.filter(user_id=user_id, role__in=[invite.role, Role.ORGANISER]).exists():
            return
        if not _use_up(invite, now):
            message = gettext_noop("This invitation has been used or withdrawn.")
            raise Conflict("invite_used", message)
        memberships.update_or_create(user_id=user_id, defaults={"role": invite.role})
        joined = {"name": actor.name, "role": invite.role}
        edit.record(ChangeKind.PEOPLE_CHANGED, after=joined, keeps_standings=True)


def _links_for(
    event: Event, kind: Kind, holder_ids: list[int], actor: Actor, now: datetime
) -> dict[int, AccessLink]:
    holder = f"{kind}_id"

    def existing() -> dict[int, AccessLink]:
        links = event.links.filter(kind=kind, revoked_at=None, **{f"{holder}__in": holder_ids})
        return {getattr(link, holder): link for link in links}

    if (links := existing()).keys() >= set(holder_ids):
        return links
    with editing(event, actor, now, if_closed=True) as edit:
        if missing := set(holder_ids) - existing().keys():
            AccessLink.objects.bulk_create(
                AccessLink(event=event, kind=kind, created_at=now, **{holder: each})
                for each in missing
            )
            _record(edit, after={"kind": kind, "count": len(missing)})
        return existing()


def _use_up(link: AccessLink, now: datetime) -> bool:
    was_valid = AccessLink.objects.filter(pk=link.pk, revoked_at=None).update(revoked_at=now)
    link.refresh_from_db(fields=["revoked_at"])
    return bool(was_valid)


def _record(edit: Edit, before: object = None, after: object = None) -> None:
    edit.record(ChangeKind.LINKS_CHANGED, before=before, after=after, keeps_standings=True)
