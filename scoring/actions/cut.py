"""The cut to final tables."""

from collections.abc import Collection
from datetime import datetime

from scoring.actions.closing import refuse_if_unsettled
from scoring.engine.ranking import Standing, merit_of
from scoring.queries.careers import careers
from scoring.queries.standings import ranking_rules, standings
from tournament.actions.planning import plan_schedule, refuse_if_rolling
from tournament.audience import Audience
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Cut, Event, Hanchan, Round
from tournament.queries.rounds import field_of
from tournament.refusal import Conflict, Refusal, gettext_noop


def make_cut(
    event: Event,
    size: int,
    carry: str,
    *,
    rounds: int = 1,
    chosen: Collection[int] = (),
    actor: Actor,
    now: datetime,
) -> Cut:
    """The top `size` play `rounds` more, by rank, in place of any rounds still planned.

    `chosen` settles a tie across the line.
    """
    if carry not in Cut.Carry.values:
        raise Refusal("bad_carry", gettext_noop("Carry all, half or none of the points."))
    with editing(event, actor, now) as edit:
        refuse_if_rolling(event)
        refuse_if_unsettled(event)
        through, tied = cut_line(event, size)
        through += [row for row in tied if row.player_id in chosen]
        if len(through) != size:
            message = gettext_noop(
                "These players tie across the line: %(names)s. Choose among them."
            )
            raise Refusal("cut_tied", message, names=", ".join(row.name for row in tied))
        event.stage += 1
        cut = event.cuts.create(
            stage=event.stage,
            carry=carry,
            players=sorted(row.player_id for row in through),
            added_in=edit.version,
        )
        after = {"carry": carry, "players": [row.name for row in through]}
        edit.record(ChangeKind.CUT_MADE, after=after)
        plan_schedule(event, rounds, method=Round.Method.BY_RANK, actor=actor, now=now)
    return cut


def undo_cut(event: Event, *, actor: Actor, now: datetime) -> None:
    """Until its first game. The rounds planned for it go too."""
    with editing(event, actor, now) as edit:
        played = event.games.filter(stage=event.stage).exclude(status=Hanchan.Status.VOID)
        if not event.stage or played.exists():
            raise Conflict("cut_played", gettext_noop("A cut can be undone until its first game."))
        event.cuts.filter(stage=event.stage).retire(edit.version)
        event.rounds.filter(started_at=None).delete()
        event.stage -= 1
        _move_back(edit)
        edit.record(ChangeKind.CUT_MADE, before={"stage": event.stage + 1})


def _move_back(edit: Edit) -> None:
    """Penalties and void games of the undone stage must not pass for those of the next cut."""
    event = edit.event
    event.games.filter(stage__gt=event.stage).update(stage=event.stage)
    later = event.adjustments.current().filter(stage__gt=event.stage)
    adjustments = list(later)
    later.retire(edit.version)
    for each in adjustments:
        each.pk, each.stage, each.added_in = None, event.stage, edit.version
    event.adjustments.bulk_create(adjustments)


def contenders(event: Event) -> list[Standing]:
    """Those who have played and are still in the field, best first."""
    field = set(field_of(event))
    return [row for row in standings(Audience.staff(event)) if row.games and row.player_id in field]


def cut_line(event: Event, size: int) -> tuple[list[Standing], list[Standing]]:
    """Who is through for certain, and who ties for the places left."""
    rows = contenders(event)
    if size % 4 or not 4 <= size <= len(rows):
        message = gettext_noop("A cut keeps a multiple of four of the %(count)s players in play.")
        raise Refusal("bad_cut_size", message, count=len(rows))
    # Not by place, which those with too few games so far do not have.
    played, rules = careers(Audience.staff(event)), ranking_rules(event)
    merits = [merit_of(played[row.player_id], rules) for row in rows]
    if size == len(rows) or merits[size] != merits[size - 1]:
        return rows[:size], []
    first_tied = merits.index(merits[size])
    return rows[:first_tied], rows[first_tied : first_tied + merits.count(merits[size])]
