"""Penalties and bonuses on a player's total, apart from any game."""

from datetime import datetime

from scoring.actions.access import refuse_table_link
from scoring.models import Adjustment
from tournament.actions.attendance import unknown_player
from tournament.editing import Actor, checked_reason, editing
from tournament.models import ChangeKind, Event
from tournament.refusal import Conflict, Refusal, gettext_noop

MAX_POINTS = 10_000


def adjust_points(
    event: Event, player_id: int, tenths: int, *, reason: str, actor: Actor, now: datetime
) -> Adjustment:
    refuse_table_link(actor)
    reason = checked_reason(reason, required=True)
    if not 0 < abs(tenths) <= 10 * MAX_POINTS:
        message = gettext_noop("A penalty or bonus is from 0.1 to %(limit)s points.")
        raise Refusal("bad_adjustment", message, limit=f"{MAX_POINTS:,}")
    with editing(event, actor, now) as edit:
        player = event.players.entered().filter(pk=player_id).first()
        if not player:
            raise unknown_player()
        adjustment = event.adjustments.create(
            player=player,
            stage=event.stage,
            points=tenths,
            reason=reason,
            at=now,
            added_in=edit.version,
        )
        edit.record(ChangeKind.ADJUSTED, reason=reason, after=_noted(adjustment))
    return adjustment


def withdraw_adjustment(
    adjustment: Adjustment, *, reason: str = "", actor: Actor, now: datetime
) -> None:
    refuse_table_link(actor)
    with editing(adjustment.event, actor, now) as edit:
        if not Adjustment.objects.filter(pk=adjustment.pk).retire(edit.version):
            raise Conflict("withdrawn", gettext_noop("That has already been withdrawn."))
        adjustment.retired_in = edit.version
        edit.record(ChangeKind.ADJUSTED, reason=reason, before=_noted(adjustment))


def _noted(adjustment: Adjustment) -> dict[str, object]:
    return {"player": adjustment.player.name, "tenths": adjustment.points}
