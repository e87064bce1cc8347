"""A game's own row is overwritten as it goes on. This puts it back to how a freeze found it."""

from datetime import datetime
from typing import TYPE_CHECKING

from tournament.audience import Audience
from tournament.models import ChangeKind, Hanchan, Player, Seat

if TYPE_CHECKING:
    from scoring.queries.records import GameRecord

# The audit log keeps what these fields were before such changes.
LOGGED_FIELDS = {"started_at", "rules", "multiplier", "special_rules", "dispute", "status"}
LOGGED_BY = (
    ChangeKind.START_CORRECTED,
    ChangeKind.GAME_RESCORED,
    ChangeKind.DISPUTE_CHANGED,
    ChangeKind.GAME_VOIDED,
    ChangeKind.GAME_UNVOIDED,
)


def wind_back(audience: Audience, records: list[GameRecord]) -> None:
    games = {record.game.pk: record.game for record in records}
    later = audience.event.changes.filter(
        version__gt=audience.version, kind__in=LOGGED_BY, game__in=games
    )
    for game_id, logged in later.order_by("-version").values_list("game", "before"):
        before = logged or {}
        for name in LOGGED_FIELDS.intersection(before):
            value = datetime.fromisoformat(before[name]) if name == "started_at" else before[name]
            setattr(games[game_id], name, value)
    players = Player.objects.in_bulk({row.player_id for each in records for row in each.results})
    for record in records:
        _derive_again(record, audience.version)
        for result in record.results:
            if record.seats[result.wind].player_id != result.player_id:
                record.seats[result.wind] = Seat(wind=result.wind, player=players[result.player_id])


def _derive_again(record: GameRecord, version: int) -> None:
    game, played, lines = record.game, record.replay, record.lines
    game.state = played.state.to_json() if lines else None
    game.entry_count, game.last_key = len(lines), lines[-1].key if lines else ""
    game.misfits = [index + 1 for index in played.misfits]
    game.marks, game.undone, game.last_entry_at, game.in_last_hand = {}, [], None, False
    ended = played.state.finished and game.released_in is not None and game.released_in <= version
    game.provisional = bool(record.results) and (not ended or bool(game.misfits))
    game.unconfirmed = ended and not record.results
    if game.status != Hanchan.Status.VOID:
        game.status = Hanchan.Status.FINISHED if ended else Hanchan.Status.RUNNING
