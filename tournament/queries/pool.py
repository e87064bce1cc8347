"""What the scheduler needs to know, read from the database."""

from collections import Counter, defaultdict
from datetime import datetime
from itertools import count, islice

from django.db.models import Max

from tournament.models import Event, Hall, Hanchan, Proposal, Seat
from tournament.queries.waits import current_wait
from tournament.scheduler.history import History, Table, as_table
from tournament.scheduler.lottery import Candidate
from tournament.scheduler.rotation import Past, Placed, Plan, Pool


def read_pool(event: Event, hall: Hall, now: datetime) -> Pool:
    queue = dict(event.players.free().values_list("pk", "waiting_in"))
    if has_ended(event, now) or len(queue) < 4:
        return Pool(queue, ())
    free = free_table_numbers(event, hall, len(queue) // 4)
    return Pool(queue, free, waiting=current_wait(event, now) is not None)


def free_table_numbers(event: Event, hall: Hall, needed: int) -> tuple[int, ...]:
    busy = set(event.games.filter(released_at=None).values_list("table__number", flat=True))
    numbers = table_numbers(event, hall, len(busy) + needed)
    return tuple(number for number in numbers if number not in busy)


def table_numbers(event: Event, hall: Hall, needed: int) -> list[int]:
    """The open tables, with those that would be added while tables still follow the field."""
    existing = dict(event.tables.values_list("number", "is_open"))
    numbers = [number for number, is_open in existing.items() if is_open]
    if not hall.tables_fixed:
        unused = (number for number in count(1) if number not in existing)
        numbers += islice(unused, max(0, needed - len(numbers)))
    return sorted(numbers)


def has_ended(event: Event, now: datetime) -> bool:
    """Whether it is too late for any game to start."""
    if event.closed_at or event.deleted_at:
        return True
    return bool(event.timetable) and now >= event.windows[-1].ends_at


def read_plan(hall: Hall, proposal: Proposal | None) -> Plan:
    proposal = proposal or Proposal()
    return Plan(
        tables=tuple(
            map(Placed, proposal.table_numbers, map(as_table, proposal.tables), strict=True)
        ),
        byes=tuple(proposal.byes),
        drawn=tuple(hall.drawn),
        volunteers=tuple(hall.volunteers),
        kept=tuple(hall.kept),
        edited=hall.edited,
        largest_pool=hall.largest_pool,
    )


def read_past(event: Event) -> Past:
    byes = list(event.byes.values_list("player", "given_in"))
    counts, last_bye = Counter(player for player, _ in byes), dict(byes)
    last_games = event.players.annotate(last=Max("seats__game__started_in", default=0))
    candidates = {
        player: Candidate(player, counts[player], last_bye.get(player, 0) > last_game)
        for player, last_game in last_games.values_list("pk", "last")
    }
    tables = (table for tables in tables_played(event).values() for table in tables)
    return Past(History.of(tables), candidates, teams_of(event))


def tables_played(event: Event) -> dict[int | None, list[Table]]:
    """Started games by the id of their round. A substitute is a stranger with a negative id."""
    seats = Seat.objects.filter(game__event=event).exclude(game__status=Hanchan.Status.VOID)
    rows = seats.order_by("game__number", "wind").values_list(
        "game__round", "game", "pk", "player", "substitute"
    )
    games = defaultdict(list)
    for round_id, game, seat, player, substitute in rows:
        games[round_id, game].append(-seat if substitute else player)
    played: dict[int | None, list[Table]] = defaultdict(list)
    for (round_id, _), players in games.items():
        played[round_id].append(as_table(players))
    return played


def teams_of(event: Event) -> dict[int, int]:
    return dict(event.players.exclude(team=None).values_list("pk", "team"))
