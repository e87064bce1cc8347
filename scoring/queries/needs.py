"""What each seat needs from a game's last hand, at the table and in the event."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from heapq import nlargest
from typing import NamedTuple

from scoring.engine import Need, Settlement, in_last_hand, needs, settle
from scoring.engine.ranking import Career, Merit, RankingRules, merit_of
from scoring.queries.memo import remembered
from scoring.queries.projection import as_played, projected_careers
from scoring.queries.standings import ranking_rules
from scoring.sheet import state_of, terms_of
from tournament.audience import Audience
from tournament.models import Hanchan, Seat

Places = Callable[[Settlement], Sequence[int | None]]


class Target(NamedTuple):
    overall: bool  # a prize place in the event, or else a place at the table
    place: int  # this or better, alone or shared
    need: Need


class SeatNeeds(NamedTuple):
    place: int  # at the table, as it stands
    prize_place: int | None
    targets: list[Target]  # a prize place that no hand reaches is left out


def needs_in(audience: Audience, game: Hanchan) -> list[SeatNeeds]:
    """By seat. Empty unless the game is in its last hand and the audience may see its scores."""
    if audience.is_frozen or game.status != Hanchan.Status.RUNNING or game.released_at:
        return []
    if not in_last_hand(state_of(game), terms_of(game)):
        return []
    seats, rules = list(game.seats.all()), ranking_rules(audience.event)
    others = projected_careers(audience, without=game)
    four = [others.pop(seat.player_id) for seat in seats]
    leaders = nlargest(len(rules.prizes), (merit_of(each, rules) for each in others.values()))
    # A hand at another table changes the answer only if it moves one of the leaders.
    inputs = (game.pk, game.revision, four, leaders, rules)
    overall = partial(_prize_places, game, seats, four, leaders, rules)
    search = partial(_search, game, cache(overall), len(rules.prizes))
    return remembered(audience, ("needs", game.table_id), inputs, search)


def _prize_places(
    game: Hanchan,
    seats: Sequence[Seat],
    four: Sequence[Career],
    leaders: Sequence[Merit],
    rules: RankingRules,
    settlement: Settlement,
) -> list[int | None]:
    played = as_played(game, seats, settlement)
    merits = [merit_of(career.after(played[career.player_id]), rules) for career in four]
    places = [1 + sum(rival > merit for rival in (*leaders, *merits)) for merit in merits]
    return [
        place if merit.placed and place <= len(rules.prizes) else None
        for place, merit in zip(places, merits, strict=True)
    ]


def _search(game: Hanchan, overall: Places, prize_count: int) -> list[SeatNeeds]:
    state, terms = state_of(game), terms_of(game)
    now = settle(state, terms)

    def reaches(seat: int, is_overall: bool, place: int, result: Settlement) -> bool:
        reached = overall(result)[seat] if is_overall else result.seats[seat].place
        return reached is not None and reached <= place

    found = []
    for seat, share in enumerate(now.seats):
        held = overall(now)[seat]
        wanted = [(False, place) for place in range(1, share.place)]
        wanted += [(True, place) for place in range(1, held or prize_count + 1)]
        goals = {goal: partial(reaches, seat, *goal) for goal in wanted}
        answers = needs(state, terms, seat, goals, **game.marks) if goals else {}
        targets = [
            Target(is_overall, place, need)
            for (is_overall, place), need in answers.items()
            if not is_overall or need.tsumo or any(need.ron.values())
        ]
        found.append(SeatNeeds(share.place, held, targets))
    return found
