"""Staff changing a proposal. The players' agreement outranks the rules, and is logged in public."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from tournament.actions.attendance import move_players, players_named
from tournament.actions.games import check_fours, start_games
from tournament.actions.proposals import Override, revise, stale_proposal
from tournament.actions.tables import provide_tables
from tournament.actions.waiting import end_wait
from tournament.editing import Actor, Edit, editing
from tournament.models import Attendance, Draw, Event, Hall, Hanchan, Proposal
from tournament.queries.pool import free_table_numbers, read_past
from tournament.queries.waits import lapse_of
from tournament.refusal import Conflict, Refusal, gettext_noop
from tournament.scheduler.history import as_table
from tournament.scheduler.mixing import assign_winds
from tournament.scheduler.rotation import Placed, Plan, Pool, swapped


def swap_players(
    proposal: Proposal, one: int, other: int, *, actor: Actor, now: datetime
) -> Proposal | None:
    """Exchange two seats, or a seat and a place in the pool."""

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        _check_free(proposal.event, pool, [one, other])
        if one == other or not any({one, other} & set(four) for _, four in plan.tables):
            message = gettext_noop("Pick two players, at least one of them at a table.")
            raise Refusal("nothing_to_swap", message)
        return pool, replace(_swap(plan, one, other), edited=True)

    override = Override(Draw.Kind.SWAPPED, (one, other), apply, seen=proposal)
    return revise(proposal.event, override, actor=actor, now=now)


def redraw(
    proposal: Proposal, *, actor: Actor, now: datetime, seed: int | None = None
) -> Proposal | None:
    """Draw the byes and mix the tables again. Volunteers and tables kept together stay."""

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        kept = tuple(table for table in plan.tables if set(table.players) <= set(plan.kept))
        return pool, replace(plan, tables=kept, drawn=(), edited=False)

    override = Override(Draw.Kind.REDRAW, tuple(proposal.byes), apply, seen=proposal)
    return revise(proposal.event, override, actor=actor, now=now, seed=seed)


def set_volunteer(
    event: Event, player: int, offers: bool = True, *, actor: Actor, now: datetime
) -> Proposal | None:
    """A volunteer sits out ahead of the lottery, if anyone has to."""

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        _check_free(event, pool, [player])
        others = tuple(each for each in plan.volunteers if each != player)
        return pool, replace(plan, volunteers=(*others, player) if offers else others, edited=False)

    kind = Draw.Kind.VOLUNTEERED if offers else Draw.Kind.WITHDREW
    return revise(event, Override(kind, (player,), apply), actor=actor, now=now)


def keep_together(
    event: Event, players: Sequence[int], keep: bool = True, *, actor: Actor, now: datetime
) -> Proposal | None:
    """Take four free players out of the lottery, the mixing and any wait."""
    check_fours(event, [players])
    four = set(players)

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        _check_free(event, pool, players)
        kept = tuple(player for player in plan.kept if player not in four)
        if not keep:
            return pool, replace(plan, kept=kept)
        if not pool.free_tables:
            raise _no_table()
        same = [table for table in plan.tables if set(table.players) == four]
        table = same or [Placed(0, assign_winds(players, read_past(event).history, seed=0))]
        return pool, replace(
            plan,
            tables=(*table, *(each for each in plan.tables if four.isdisjoint(each.players))),
            kept=(*kept, *players),
            volunteers=tuple(player for player in plan.volunteers if player not in four),
        )

    kind = Draw.Kind.KEPT if keep else Draw.Kind.FREED
    return revise(event, Override(kind, tuple(players), apply), actor=actor, now=now)


def replace_no_show(
    proposal: Proposal, player: int, *, actor: Actor, now: datetime
) -> Proposal | None:
    """The player goes to rest, and the last one drawn for a bye takes the seat."""

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        _check_free(proposal.event, pool, [player])
        queue = {each: since for each, since in pool.queue.items() if each != player}
        return replace(pool, queue=queue), plan

    def write(edit: Edit) -> None:
        move_players(edit, [player], Attendance.RESTING)

    override = Override(Draw.Kind.NO_SHOW, (player,), apply, write, seen=proposal)
    return revise(proposal.event, override, actor=actor, now=now)


def seat_now(
    event: Event, *, actor: Actor, now: datetime, seed: int | None = None
) -> Proposal | None:
    """End the wait, and propose at once."""

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        if len(pool.queue) < 4:
            raise Conflict("too_few_free", gettext_noop("Fewer than four players are free."))
        if not pool.waiting:
            raise stale_proposal()
        return replace(pool, waiting=False), plan

    override = Override(Draw.Kind.SEAT_NOW, apply=apply, write=end_wait)
    return revise(event, override, actor=actor, now=now, seed=seed)


def wait_for_next_table(proposal: Proposal, *, actor: Actor, now: datetime) -> Proposal | None:
    """Put the proposal off until any game ends. It lapses as other waits do."""
    event = proposal.event

    def apply(pool: Pool, plan: Plan) -> tuple[Pool, Plan]:
        if not event.games.filter(released_at=None).exists():
            raise Conflict("nothing_to_wait_for", gettext_noop("No table is playing."))
        if lapse_of(event, now) <= now:
            raise Conflict("too_late_to_wait", gettext_noop("A wait would lapse at once."))
        return replace(pool, waiting=True), replace(plan, edited=False)

    def write(edit: Edit) -> None:
        end_wait(edit)
        edit.event.wait_began_at = now
        Hall.objects.update_or_create(event=event, defaults={"awaits_any_table": True})

    override = Override(Draw.Kind.HELD, (), apply, write, seen=proposal)
    return revise(event, override, actor=actor, now=now)


def seat_by_hand(
    event: Event, players: Sequence[int], *, table_number: int = 0, actor: Actor, now: datetime
) -> Hanchan:
    """Start these four, East first, at the table named or else at the first that is free."""
    with editing(event, actor, now) as edit:
        check_fours(event, [players])
        numbers = free_table_numbers(event, Hall.of(event), 1)
        free = [each for each in numbers if table_number in (0, each)]
        if not free:
            raise _no_table()
        event.draws.create(kind=Draw.Kind.BY_HAND, at=now, players=list(players))
        return start_games(edit, [(provide_tables(edit, free[:1])[free[0]], players)])[0]


def _swap(plan: Plan, one: int, other: int) -> Plan:
    tables = tuple(Placed(n, as_table(swapped(four, one, other))) for n, four in plan.tables)
    volunteers = tuple(player for player in plan.volunteers if player not in (one, other))
    byes = swapped(plan.byes, one, other)
    drawn = [player for player in byes if player not in volunteers]
    in_reserve = [player for player in plan.drawn if player not in (*drawn, one, other)]
    return replace(
        plan,
        tables=tables,
        byes=byes,
        drawn=(*drawn, *in_reserve),
        kept=swapped(plan.kept, one, other),
        volunteers=volunteers,
    )


def _check_free(event: Event, pool: Pool, player_ids: Sequence[int]) -> None:
    for player in players_named(event, player_ids):
        if player.pk not in pool.queue:
            raise Conflict("not_free", gettext_noop("%(name)s is not free."), name=player.name)


def _no_table() -> Conflict:
    return Conflict("no_free_table", gettext_noop("That needs a free table. Open or add one."))
