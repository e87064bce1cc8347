"""Proposing the next tables of a rolling event, and starting them."""

import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from tournament.actions.games import start_games
from tournament.actions.tables import provide_tables
from tournament.actions.waiting import end_wait
from tournament.editing import SYSTEM, Actor, Edit, editing
from tournament.models import ChangeKind, Draw, Event, Hall, Hanchan, Proposal
from tournament.queries.pool import read_past, read_plan, read_pool
from tournament.queries.waits import current_wait
from tournament.refusal import Conflict, Refusal, gettext_noop
from tournament.scheduler.rotation import Lottery, Plan, Pool, rotate

ATTEMPTS = 3


@dataclass(frozen=True)
class Override:
    """What staff want changed. `apply` may refuse; `write` does what a plan cannot express."""

    kind: Draw.Kind
    players: tuple[int, ...] = ()
    apply: Callable[[Pool, Plan], tuple[Pool, Plan]] = lambda pool, plan: (pool, plan)
    write: Callable[[Edit], object] = lambda edit: None
    seen: Proposal | None = None


@dataclass(frozen=True)
class _Reading:
    hall: Hall
    proposal: Proposal | None
    pool: Pool
    plan: Plan
    wait_is_over: bool


def new_seed() -> int:
    return secrets.randbelow(10**9)


def propose_if_due(event: Event, *, now: datetime, seed: int | None = None) -> Proposal | None:
    """The proposal that stands now, made or mended if need be. Otherwise it changes nothing."""
    if not event.is_rolling:
        return None
    try:
        return revise(event, None, actor=SYSTEM, now=now, seed=seed)
    except Conflict:  # closed, or changing so fast that the next call will see to it
        return None


def revise(
    event: Event, override: Override | None, *, actor: Actor, now: datetime, seed: int | None = None
) -> Proposal | None:
    """Search with no lock held, and save only if the pool is still as it was."""
    if not event.is_rolling:
        raise Refusal("not_rolling", gettext_noop("This event is played in fixed rounds."))
    seed = new_seed() if seed is None else seed
    for _ in range(ATTEMPTS):
        event.refresh_from_db()
        read = _read(event, now)
        pool, plan = read.pool, read.plan
        if override:
            if override.seen and override.seen != read.proposal:
                raise stale_proposal()
            pool, plan = override.apply(pool, plan)
        elif pool.fingerprint == read.hall.planned_for and not read.wait_is_over:
            return read.proposal
        past = read_past(event)
        if not past.candidates.keys() >= pool.queue.keys():
            continue
        plan, lottery = rotate(pool, plan, past, fair=event.fair_lottery, seed=seed)
        with editing(event, actor, now) as edit:
            if (again := _read(event, now)).pool == read.pool and again.plan == read.plan:
                _log(edit, override, lottery, seed)
                return _save(edit, again, plan, override)
    raise stale_proposal()


def confirm_proposal(proposal: Proposal, *, actor: Actor, now: datetime) -> list[Hanchan]:
    """Start its tables together. Of two staff who confirm at once, the second gets a Conflict."""
    with editing(proposal.event, actor, now) as edit:
        event = edit.event
        stored = event.proposals.filter(pk=proposal.pk).first()
        free = set(event.players.free().values_list("pk", flat=True))
        if not stored or not all(map(free.issuperset, stored.tables)):
            raise stale_proposal()
        tables = {table.number: table for table in event.tables.all()}
        seatings = zip(stored.table_numbers, stored.tables, strict=True)
        return start_games(edit, [(tables[number], players) for number, players in seatings])


def stale_proposal() -> Conflict:
    message = gettext_noop("That seating has changed or has already started. Check it again.")
    return Conflict("stale_proposal", message)


def _read(event: Event, now: datetime) -> _Reading:
    hall, proposal = Hall.of(event), event.proposals.first()
    is_over = bool(event.wait_began_at) and not current_wait(event, now)
    return _Reading(hall, proposal, read_pool(event, hall, now), read_plan(hall, proposal), is_over)


def _log(edit: Edit, override: Override | None, lottery: Lottery | None, seed: int) -> None:
    line = Draw(event=edit.event, at=edit.now, kind=Draw.Kind.DRAW)
    if override and override.kind == Draw.Kind.REDRAW:
        line.kind, line.players, line.seed = override.kind, list(override.players), seed
    elif override:
        edit.event.draws.create(kind=override.kind, at=edit.now, players=list(override.players))
    if lottery:
        line.seed, line.fair, line.byes = seed, edit.event.fair_lottery, list(lottery.byes)
        line.candidates = [asdict(candidate) for candidate in lottery.candidates]
    if line.seed is not None:
        line.save()


def _save(edit: Edit, read: _Reading, plan: Plan, override: Override | None) -> Proposal | None:
    proposal = read.proposal
    if read.wait_is_over:
        end_wait(edit)
    if override:
        override.write(edit)
    is_new = (plan.tables, plan.byes) != (read.plan.tables, read.plan.byes)
    if is_new:
        proposal = _replace_proposal(edit, plan)
    _remember(edit, plan if plan.tables else replace(plan, edited=False))
    after: dict[str, object] = {"tables": dict(plan.tables), "byes": plan.byes}
    if override:
        after["override"] = override.kind
        edit.record(ChangeKind.PROPOSAL_CHANGED, after=after, keeps_standings=True)
    elif is_new:
        kind = ChangeKind.PROPOSED if plan.tables else ChangeKind.PROPOSAL_CHANGED
        edit.record(kind, after=after, keeps_standings=True)
    elif read.wait_is_over:
        edit.record(ChangeKind.WAIT_CHANGED, keeps_standings=True)
    return proposal


def _replace_proposal(edit: Edit, plan: Plan) -> Proposal | None:
    edit.event.proposals.all().delete()
    if not plan.tables:
        return None
    numbers = [table.number for table in plan.tables]
    provide_tables(edit, numbers)
    tables = [list(table.players) for table in plan.tables]
    return edit.event.proposals.create(tables=tables, table_numbers=numbers, byes=list(plan.byes))


def _remember(edit: Edit, plan: Plan) -> None:
    hall = Hall.of(edit.event)
    hall.drawn, hall.volunteers, hall.kept = map(list, (plan.drawn, plan.volunteers, plan.kept))
    hall.edited, hall.largest_pool = plan.edited, plan.largest_pool
    hall.planned_for = read_pool(edit.event, hall, edit.now).fingerprint
    hall.save()
