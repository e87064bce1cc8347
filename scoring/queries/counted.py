"""The games that count, boiled down for statistics. Each is replayed once per revision."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from scoring.queries.memo import per_game, per_standings_version
from scoring.queries.records import GameRecord, game_records
from scoring.queries.tally import SeatPlay, seat_plays
from scoring.sheet import terms_of
from tournament.audience import Audience


class CountedSeat(NamedTuple):
    player_id: int
    place: int
    score: int
    points: int
    chips: int
    substitute: str
    play: SeatPlay  # empty for a substitute, whose play is not the player's


class CountedGame(NamedTuple):
    number: int
    stage: int
    started_at: datetime
    ended_at: datetime
    multiplier: int
    special_rules: bool
    provisional: bool
    on_paper: bool
    penalties: tuple[int, ...]  # by seat: what chombos took off after the multiplier
    seats: tuple[CountedSeat, ...]


class Appearance(NamedTuple):
    game: CountedGame
    wind: int

    @property
    def seat(self) -> CountedSeat:
        return self.game.seats[self.wind]

    @property
    def penalty(self) -> int:
        return self.game.penalties[self.wind]


@per_standings_version
def counted_games(audience: Audience) -> list[CountedGame]:
    return _counted(audience)


@per_standings_version
def appearances(audience: Audience) -> dict[int, list[Appearance]]:
    """By player, for those who have played."""
    found = defaultdict(list)
    for game in counted_games(audience):
        for wind, seat in enumerate(game.seats):
            found[seat.player_id].append(Appearance(game, wind))
    return dict(found)


def appearances_of(audience: Audience, player_id: int) -> list[Appearance]:
    """One player's, without replaying anyone else's games."""
    return [
        Appearance(game, [seat.player_id for seat in game.seats].index(player_id))
        for game in _counted(audience, player=player_id)
    ]


def _counted(audience: Audience, **whose: int) -> list[CountedGame]:
    """In the order played."""
    event, version = audience.event, audience.version
    results = event.results.as_of(version).filter(**whose or {"wind": 0})
    wanted = {pk: min(seen, version) for pk, seen in results.values_list("game", "game__revision")}

    def replayed(game_ids: set[int]) -> dict[int, CountedGame]:
        records = game_records(audience, event.games.filter(pk__in=game_ids))
        return {record.game.pk: _boiled_down(record) for record in records}

    found = per_game(audience, "counted", wanted, replayed)
    return sorted(found.values(), key=lambda game: (game.started_at, game.number))


def _boiled_down(record: GameRecord) -> CountedGame:
    game = record.game
    plays = seat_plays(record.replay, terms_of(game).rules)
    seats = tuple(
        CountedSeat(
            result.player_id,
            result.place,
            result.score,
            result.points,
            result.chips,
            seat.substitute,
            SeatPlay() if seat.substitute else play,
        )
        for result, seat, play in zip(record.results, record.seats, plays, strict=True)
    )
    return CountedGame(
        game.number,
        game.stage,
        game.started_at,
        game.released_at or game.started_at,
        game.multiplier,
        game.special_rules,
        game.provisional,
        not plays[0].tally.hands,
        record.replay.state.penalties,
        seats,
    )
