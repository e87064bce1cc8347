"""The field of a fixed event, and its rounds as the scheduler takes them."""

from collections import defaultdict
from collections.abc import Iterable

from tournament.models import Attendance, Event, Round
from tournament.queries.pool import tables_played
from tournament.scheduler import rounds as plans
from tournament.scheduler.history import as_table


def field_of(event: Event, *, present_only: bool = False) -> list[int]:
    """Those to be seated, in order of entry. Until play begins, whoever is expected counts."""
    attending = [Attendance.PRESENT]
    if not present_only and not event.rounds.exclude(started_at=None).exists():
        attending.append(Attendance.EXPECTED)
    players = event.players.filter(attendance__in=attending)
    if cut := event.cuts.current().last():
        players = players.filter(pk__in=cut.players)
    return list(players.values_list("pk", flat=True))


def played_rounds(event: Event) -> list[plans.Round]:
    """As they were really seated. Games outside any round come first, all as one."""
    tables = tables_played(event)
    byes: dict[int | None, list[int]] = defaultdict(list)
    for round_id, player in event.byes.values_list("round", "player"):
        byes[round_id].append(player)
    started = event.rounds.exclude(started_at=None).values_list("pk", flat=True)
    keys = [None, *started] if None in tables else list(started)
    return [plans.Round(tuple(tables.get(key, ())), tuple(byes[key])) for key in keys]


def as_planned(rounds: Iterable[Round]) -> list[plans.Round]:
    """Those of the rounds that are seated and still to come."""
    return [
        plans.Round(tuple(map(as_table, each.tables)), tuple(each.byes))
        for each in rounds
        if each.tables and not each.started_at
    ]
