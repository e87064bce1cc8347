"""Putting players at tables, and letting them go again."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from django.db.models import Max

from tournament.actions.attendance import unknown_player
from tournament.actions.byes import settle_pool
from tournament.actions.waiting import begin_wait
from tournament.editing import Edit
from tournament.models import Attendance, ChangeKind, Event, Hanchan, Player, Round, Seat, Table
from tournament.refusal import Conflict, Refusal, gettext_noop
from tournament.regulation import regulation_for_start

# A table (None for a game that took none of the hall's) and its player ids, East first.
Seating = tuple[Table | None, Sequence[int]]


def start_games(
    edit: Edit, seatings: Sequence[Seating], *, fixed_round: Round | None = None
) -> list[Hanchan]:
    """Start tables together, so that they share one start time and one regulation."""
    player_ids = [player_id for _, players in seatings for player_id in players]
    _check_free(edit.event, [table for table, _ in seatings if table], player_ids)
    games = create_games(edit, seatings, edit.now, fixed_round=fixed_round)
    edit.event.players.filter(pk__in=player_ids).update(attendance=Attendance.PRESENT)
    if edit.event.is_rolling:
        settle_pool(edit, player_ids)
    edit.record(ChangeKind.GAMES_STARTED, after={"games": [game.number for game in games]})
    return games


def create_games(
    edit: Edit,
    seatings: Sequence[Seating],
    started_at: datetime,
    *,
    fixed_round: Round | None = None,
    already_over: bool = False,
) -> list[Hanchan]:
    """Games that are `already_over` take no seat or table. The caller records the change."""
    event = edit.event
    check_fours(event, [players for _, players in seatings])
    regulation = regulation_for_start(event, started_at).to_json()
    games = Hanchan.objects.bulk_create(
        Hanchan(
            event=event,
            number=number,
            table=table,
            round=fixed_round,
            stage=event.stage,
            started_at=started_at,
            started_in=edit.version,
            revision=edit.version,
            released_at=started_at if already_over else None,
            released_in=edit.version if already_over else None,
            **regulation,
        )
        for number, (table, _) in enumerate(seatings, next_game_number(event))
    )
    Seat.objects.bulk_create(
        Seat(game=game, wind=wind, player_id=player_id, released=already_over)
        for game, (_, players) in zip(games, seatings, strict=True)
        for wind, player_id in enumerate(players)
    )
    return games


def next_game_number(event: Event) -> int:
    last: int = event.games.aggregate(last=Max("number", default=0))["last"]
    return last + 1


def release(edit: Edit, game: Hanchan) -> None:
    """Free the table and return its players to the pool. The caller records the change."""
    if game.released_at:
        return
    begin_wait(edit, game)
    game.released_at, game.released_in = edit.now, edit.version
    game.in_last_hand = game.awaited = False
    game.seats.update(released=True)
    Player.objects.filter(seats__game=game).update(waiting_in=edit.version, waiting_since=edit.now)


def check_fours(event: Event, fours: Sequence[Sequence[int]]) -> None:
    entered = set(event.players.entered().values_list("pk", flat=True))
    for players in fours:
        if len(players) != 4 or len(set(players)) != 4:
            raise Refusal("not_four", gettext_noop("A table needs four different players."))
        if not entered.issuperset(players):
            raise unknown_player()


def check_unseated(event: Event, player_ids: Sequence[int]) -> None:
    twice = [player_id for player_id, count in Counter(player_ids).items() if count > 1]
    seated = Seat.objects.filter(player__in=player_ids, released=False)
    busy = event.players.filter(pk__in=[*twice, *seated.values_list("player", flat=True)]).first()
    if busy:
        message = gettext_noop("%(name)s already has a seat.")
        raise Conflict("already_seated", message, name=busy.name)


def _check_free(event: Event, tables: Sequence[Table], player_ids: Sequence[int]) -> None:
    check_unseated(event, player_ids)
    taken = set(event.games.filter(released_at=None).values_list("table", flat=True))
    free = set(event.tables.filter(is_open=True).values_list("pk", flat=True)) - taken
    for table in tables:
        if table.pk not in free:
            message = gettext_noop("Table %(number)s is not free.")
            raise Conflict("table_taken", message, number=table.number)
        free.remove(table.pk)
