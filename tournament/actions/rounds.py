"""Starting a planned round, and swapping players before it starts."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from tournament.actions.attendance import players_named
from tournament.actions.byes import serve_byes
from tournament.actions.games import start_games
from tournament.actions.players import checked_name
from tournament.actions.proposals import stale_proposal
from tournament.actions.tables import provide_tables
from tournament.editing import Actor, Edit, editing
from tournament.models import ChangeKind, Draw, Event, Hall, Hanchan, Player, Round, Seat, Table
from tournament.queries.pool import table_numbers
from tournament.queries.rounds import field_of
from tournament.refusal import Conflict, Refusal, gettext_noop
from tournament.scheduler.rotation import swapped


def start_round(
    fixed_round: Round,
    *,
    substitutes: Mapping[int, str] | None = None,
    actor: Actor,
    now: datetime,
) -> list[Hanchan]:
    """Start all tables and the clock. `substitutes` names who sits in for each absent player."""
    with editing(fixed_round.event, actor, now) as edit:
        event = edit.event
        _check_as_seen(fixed_round)
        _check_due(fixed_round)
        field = set(field_of(event))
        absent = _absent(fixed_round, field, substitutes or {})
        fixed_round.started_at = now
        if event.round_minutes:
            fixed_round.ends_at = now + timedelta(minutes=event.round_minutes)
        fixed_round.save()
        serve_byes(edit, (player for player in fixed_round.byes if player in field), fixed_round)
        seatings = list(zip(_tables_for(edit, fixed_round), fixed_round.tables, strict=True))
        games = start_games(edit, seatings, fixed_round=fixed_round)
        for player, name in absent.items():
            Seat.objects.filter(player=player, released=False).update(substitute=name)
            player.save(update_fields=["attendance"])  # starting a game marked them present
    return games


def swap_in_round(fixed_round: Round, one: int, other: int, *, actor: Actor, now: datetime) -> None:
    """Exchange two seats, or a seat and a bye, in this round only."""
    with editing(fixed_round.event, actor, now) as edit:
        _check_as_seen(fixed_round)
        names = [player.name for player in players_named(edit.event, [one, other])]
        if one == other or not {one, other} <= fixed_round.players:
            raise Refusal("pick_two", gettext_noop("Pick two names to swap."))
        fixed_round.tables = [list(swapped(table, one, other)) for table in fixed_round.tables]
        fixed_round.byes = list(swapped(fixed_round.byes, one, other))
        fixed_round.planned_in = edit.version
        fixed_round.save()
        rounds = [fixed_round.number]
        edit.event.draws.create(kind=Draw.Kind.SWAPPED, at=now, players=[one, other], rounds=rounds)
        after = {"rounds": rounds, "swapped": names}
        edit.record(ChangeKind.SCHEDULE_CHANGED, after=after, keeps_standings=True)


def refuse_if_in_play(event: Event) -> None:
    running = event.games.filter(released_at=None).order_by("table__number")
    if numbers := list(running.values_list("table__number", flat=True)):
        message = gettext_noop("These tables are still playing: %(numbers)s.")
        raise Conflict("round_in_play", message, numbers=", ".join(map(str, numbers)))


def _check_as_seen(fixed_round: Round) -> None:
    as_seen = Round.objects.filter(pk=fixed_round.pk, planned_in=fixed_round.planned_in)
    if not as_seen.filter(started_at=None).exists():
        raise stale_proposal()


def _check_due(fixed_round: Round) -> None:
    event = fixed_round.event
    refuse_if_in_play(event)
    if not fixed_round.tables or event.rounds.filter(started_at=None).first() != fixed_round:
        message = gettext_noop("Round %(round)s is not next, or has not been seated.")
        raise Conflict("round_not_due", message, round=fixed_round.number)


def _absent(
    fixed_round: Round, field: set[int], substitutes: Mapping[int, str]
) -> dict[Player, str]:
    seated = (player for table in fixed_round.tables for player in table)
    away = [player for player in seated if player not in field or player in substitutes]
    absent = {}
    for player in players_named(fixed_round.event, away):
        if not (name := substitutes.get(player.pk, "").strip()):
            message = gettext_noop("%(name)s is not here. Re-plan, or name a substitute.")
            raise Conflict("player_absent", message, name=player.name)
        absent[player] = checked_name(name)
    return absent


def _tables_for(edit: Edit, fixed_round: Round) -> list[Table]:
    needed = len(fixed_round.tables)
    numbers = table_numbers(edit.event, Hall.of(edit.event), needed)[:needed]
    if len(numbers) < needed:
        message = gettext_noop("The round needs %(needed)s open tables, not %(count)s.")
        raise Conflict("too_few_tables", message, needed=needed, count=len(numbers))
    tables = provide_tables(edit, numbers)
    return [tables[number] for number in numbers]
