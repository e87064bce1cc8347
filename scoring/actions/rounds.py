"""The steps of a fixed event that need its results."""

from datetime import datetime

from scoring.actions.status import void_game
from scoring.queries.projection import projected_standings
from tournament.actions.planning import seat_by_ranking
from tournament.actions.rounds import refuse_if_in_play
from tournament.audience import Audience
from tournament.editing import Actor, editing
from tournament.models import ChangeKind, Event, Hanchan, Round
from tournament.refusal import Conflict, gettext_noop


def seat_next_round(
    event: Event,
    *,
    present_only: bool = False,
    seed: int | None = None,
    actor: Actor,
    now: datetime,
) -> Round:
    """Swiss or by rank. Penalties count, and so do games that only await staff's confirmation."""
    event.refresh_from_db()
    refuse_if_in_play(event)
    ranking = [row.player_id for row in projected_standings(Audience.staff(event))]
    return seat_by_ranking(
        event, ranking, present_only=present_only, seed=seed, actor=actor, now=now
    )


def take_back_round(event: Event, *, reason: str, actor: Actor, now: datetime) -> None:
    """Undo the start of the latest round, while none of its games has a hand that counts."""
    with editing(event, actor, now) as edit:
        latest = event.rounds.exclude(started_at=None).last()
        games = list(event.games.filter(round=latest)) if latest else []
        live = [game for game in games if game.status != Hanchan.Status.VOID]
        if not latest or any(game.entry_count or game.stage != event.stage for game in live):
            message = gettext_noop("Only a round in which nothing was entered can be taken back.")
            raise Conflict("round_played", message)
        for game in live:
            void_game(game, reason=reason, actor=actor, now=now)
        latest.games.update(round=None)
        latest.byes_served.all().delete()
        latest.started_at = latest.ends_at = None
        latest.planned_in = edit.version
        latest.save()
        edit.record(ChangeKind.SCHEDULE_CHANGED, after={"rounds": [latest.number]}, reason=reason)
