"""The standings if the running games ended now."""

from collections.abc import Iterable

from scoring.engine import Settlement, settle
from scoring.engine.ranking import Career, Played, Standing, rank
from scoring.queries.careers import careers
from scoring.queries.memo import per_game, per_version
from scoring.queries.standings import ranking_rules
from scoring.sheet import state_of, terms_of
from tournament.audience import Audience
from tournament.models import Hanchan, Seat


@per_version
def projected_standings(audience: Audience) -> list[Standing]:
    return rank(projected_careers(audience).values(), ranking_rules(audience.event))


def projected_careers(audience: Audience, *, without: Hanchan | None = None) -> dict[int, Career]:
    projected = dict(careers(audience))
    for game_id, played in _pending(audience).items():
        if without is None or game_id != without.pk:
            # Someone entered since this version was read has no career in it.
            for pk in played.keys() & projected.keys():
                projected[pk] = projected[pk].after(played[pk])
    return projected


def as_played(game: Hanchan, seats: Iterable[Seat], settlement: Settlement) -> dict[int, Played]:
    """What a settlement would add to each player's career."""
    return {
        seat.player_id: Played(
            game.stage,
            seat.points_for(share.points),
            share.place,
            share.score,
            share.chips,
            order=(game.started_at, game.number),
        )
        for seat, share in zip(seats, settlement.seats, strict=True)
    }


@per_version
def _pending(audience: Audience) -> dict[int, dict[int, Played]]:
    """Games with a hand played and no result yet, those waiting to be confirmed included."""
    if audience.is_frozen:
        return {}
    counted = audience.event.results.as_of(audience.version).filter(wind=0).values("game")
    begun = audience.event.games.filter(entry_count__gt=0).exclude(status=Hanchan.Status.VOID)
    revisions = dict(begun.exclude(pk__in=counted).values_list("pk", "revision"))
    return per_game(audience, "pending", revisions, _settled_now)


def _settled_now(game_ids: set[int]) -> dict[int, dict[int, Played]]:
    return {
        game.pk: as_played(game, game.seats.all(), settle(state_of(game), terms_of(game)))
        for game in Hanchan.objects.filter(pk__in=game_ids).prefetch_related("seats")
    }
