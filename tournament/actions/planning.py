"""Planning the rounds to come. A round that has started is never touched."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Self

from tournament.actions.proposals import new_seed
from tournament.actions.tables import provide_tables
from tournament.editing import Actor, Edit, editing, refuse_if_closed
from tournament.models import ChangeKind, Draw, Event, Round
from tournament.queries.pool import teams_of
from tournament.queries.rounds import as_planned, field_of, played_rounds
from tournament.refusal import Conflict, Refusal, gettext_noop
from tournament.scheduler import rounds as plans
from tournament.scheduler.dice import Dice
from tournament.scheduler.fixed import plan_rounds
from tournament.scheduler.numbering import seat_listed
from tournament.scheduler.ranked import rank_round, swiss_round
from tournament.scheduler.supplied import accept_schedule
from tournament.written import labels_of, read_rounds


@dataclass(frozen=True)
class Basis:
    """What a search starts from. It runs with no lock held, so this is checked again after."""

    present_only: bool
    field: list[int]
    teams: dict[int, int]
    played: list[plans.Round]
    to_come: list[Round]
    first: int  # the number of the next round to start
    stamp: tuple[int, ...]

    @classmethod
    def of(cls, event: Event, present_only: bool = False) -> Self:
        event.refresh_from_db()
        refuse_if_closed(event)
        refuse_if_rolling(event)
        rounds = list(event.rounds.all())
        to_come = [each for each in rounds if not each.started_at]
        return cls(
            present_only,
            field_of(event, present_only=present_only),
            teams_of(event),
            played_rounds(event),
            to_come,
            len(rounds) - len(to_come) + 1,
            tuple(each.planned_in for each in to_come),
        )

    def checked_first(self, first: int | None) -> int:
        last = self.first + len(self.to_come)
        if first is not None and not self.first <= first <= last:
            message = gettext_noop("The plan can change from round %(first)s to round %(last)s.")
            raise Refusal("bad_first_round", message, first=self.first, last=last)
        return first or self.first


def plan_schedule(
    event: Event,
    count: int,
    *,
    method: str = Round.Method.SCHEDULE,
    first: int | None = None,
    seed: int | None = None,
    actor: Actor,
    now: datetime,
) -> list[Round]:
    """`count` rounds in place of those from `first` on. Ranked rounds are seated in their turn."""
    if method not in (Round.Method.SCHEDULE, Round.Method.SWISS, Round.Method.BY_RANK):
        raise Refusal("bad_method", gettext_noop("Rounds are scheduled, Swiss or by rank."))
    basis = Basis.of(event)
    first, seed = basis.checked_first(first), new_seed() if seed is None else seed
    plans.check_round_count(count)
    plans.check_round_count(first - 1 + count)
    planned = [plans.Round(())] * count
    if method == Round.Method.SCHEDULE:
        past = basis.played + as_planned(basis.to_come[: first - basis.first])
        planned = plan_rounds(basis.field, count, seed=seed, teams=basis.teams, past=past)
    with _unchanged(event, basis, actor, now) as edit:
        rounds = _replace_from(edit, first, method, planned)
        if method == Round.Method.SCHEDULE:
            _log(edit, Draw.Kind.PLANNED, rounds, seed=seed)
        return rounds


def supply_schedule(
    event: Event, text: str, *, first: int | None = None, actor: Actor, now: datetime
) -> list[Round]:
    """The organiser's own rounds, by names or numbers. See `tournament.written`."""
    with editing(event, actor, now) as edit:
        basis = Basis.of(event)
        first, written = basis.checked_first(first), read_rounds(text)
        labels = (label for tables in written for table in tables for label in table)
        planned = accept_schedule(written, labels_of(event, basis.field, labels))
        plans.check_round_count(first - 1 + len(planned))
        rounds = _replace_from(edit, first, Round.Method.SUPPLIED, planned)
        _log(edit, Draw.Kind.SUPPLIED, rounds)
        return rounds


def replan(
    event: Event,
    *,
    present_only: bool = False,
    seed: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """Fit the rounds to come to the field, after drop-outs and late arrivals."""
    basis, seed = Basis.of(event, present_only), new_seed() if seed is None else seed
    fixed = [each for each in basis.to_come if not each.follows_ranking]
    planned = []
    if fixed:
        planned = plan_rounds(
            basis.field,
            len(fixed),
            seed=seed,
            teams=basis.teams,
            past=basis.played,
            planned=as_planned(fixed),
        )
    with _unchanged(event, basis, actor, now) as edit:
        mended = dict(zip(fixed, planned, strict=True))
        for each in basis.to_come:
            each.method = Round.Method.SCHEDULE if each in mended else each.method
            _seat(edit, each, mended.get(each, plans.Round(())))
        if fixed:
            _log(edit, Draw.Kind.PLANNED, fixed, seed=seed)
        _record(edit, basis.to_come)


def seat_by_ranking(
    event: Event,
    ranking: Sequence[int],
    *,
    present_only: bool = False,
    seed: int | None = None,
    actor: Actor,
    now: datetime,
) -> Round:
    """Seat the next round, or seat it again. `ranking` is as of `event.standings_version`."""
    ranked_in = event.standings_version
    basis, seed = Basis.of(event, present_only), new_seed() if seed is None else seed
    if not basis.to_come or not basis.to_come[0].follows_ranking:
        raise Conflict("not_ranked", gettext_noop("The next round is not seated by rank."))
    following, field = basis.to_come[0], set(basis.field)
    seat = swiss_round if following.method == Round.Method.SWISS else rank_round
    order = [player for player in ranking if player in field]
    if not basis.played:
        order = Dice(seed).shuffled(sorted(order))
    planned = seat_listed(seat, order, basis.played, seed=seed, teams=basis.teams)
    if event.frozen_in is not None:  # the tables' order would give the ranking away
        planned = plans.Round(tuple(Dice(new_seed()).shuffled(planned.tables)), planned.byes)
    with _unchanged(event, basis, actor, now) as edit:
        if event.standings_version != ranked_in:
            raise _changed_meanwhile()
        if following.tables or planned.byes:
            candidates = plans.bye_candidates(basis.field, basis.played) if planned.byes else []
            _log(
                edit,
                Draw.Kind.REDRAW if following.tables else Draw.Kind.DRAW,
                [following],
                seed=seed,
                fair=True,
                players=following.byes,
                candidates=[asdict(candidate) for candidate in candidates],
                byes=list(planned.byes),
            )
        _seat(edit, following, planned)
        _record(edit, [following])
    return following


def refuse_if_rolling(event: Event) -> None:
    if event.is_rolling:
        raise Refusal("not_fixed", gettext_noop("This event has no fixed rounds."))


@contextmanager
def _unchanged(event: Event, basis: Basis, actor: Actor, now: datetime) -> Iterator[Edit]:
    with editing(event, actor, now) as edit:
        if Basis.of(event, basis.present_only) != basis:
            raise _changed_meanwhile()
        yield edit


def _changed_meanwhile() -> Conflict:
    message = gettext_noop("The players or results changed during the search. Try again.")
    return Conflict("field_changed", message)


def _replace_from(
    edit: Edit, first: int, method: str, planned: Sequence[plans.Round]
) -> list[Round]:
    edit.event.rounds.filter(number__gte=first).delete()
    numbers = range(first, first + len(planned))
    rounds = [Round(event=edit.event, number=number, method=method) for number in numbers]
    for each, plan in zip(rounds, planned, strict=True):
        _seat(edit, each, plan)
    _record(edit, rounds)
    return rounds


def _seat(edit: Edit, fixed_round: Round, plan: plans.Round) -> None:
    fixed_round.tables, fixed_round.byes = list(map(list, plan.tables)), list(plan.byes)
    fixed_round.planned_in = edit.version
    fixed_round.save()


def _log(edit: Edit, kind: Draw.Kind, rounds: Sequence[Round], **details: object) -> None:
    numbers = [each.number for each in rounds]
    edit.event.draws.create(kind=kind, at=edit.now, rounds=numbers, **details)


def _record(edit: Edit, rounds: Sequence[Round]) -> None:
    provide_tables(edit)
    after = {"rounds": [each.number for each in rounds]}
    edit.record(ChangeKind.SCHEDULE_CHANGED, after=after, keeps_standings=True)
