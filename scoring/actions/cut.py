"""The cut to final tables."""

from collections.abc import Collection
from datetime import datetime

from scoring.actions.closing import unsettled_games
from scoring.engine.ranking import Standing
from scoring.queries.standings import standings
from tournament.actions.planning import plan_schedule, refuse_if_rolling
from tournament.audience import Audience
from tournament.editing import Actor, editing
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
        _refuse_if_unsettled(event)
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
        edit.record(ChangeKind.CUT_MADE, before={"stage": event.stage + 1})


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
    if size == len(rows) or rows[size].place != rows[size - 1].place:
        return rows[:size], []
    line = rows[size].place
    return [r for r in rows[:size] if r.place != line], [r for r in rows if r.place == line]


def _refuse_if_unsettled(event: Event) -> None:
    if numbers := list(unsettled_games(event).values_list("number", flat=True)):
        message = gettext_noop(
            "These games are still open, unconfirmed, provisional or disputed: %(numbers)s."
        )
        raise Conflict("games_unsettled", message, numbers=", ".join(map(str, numbers)))
