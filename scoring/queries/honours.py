"""The event's awards, which carry no money, and its yakuman."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from scoring.queries.careers import careers
from scoring.queries.counted import CountedGame, CountedSeat, counted_games
from scoring.queries.memo import per_standings_version
from scoring.queries.statistics import PlayerStatistics, player_statistics
from scoring.queries.tally import NotedWin
from tournament.audience import Audience


class Holder(NamedTuple):
    player_id: int
    name: str
    game: int | None = None  # its number
    hand: int | None = None


class Honour(NamedTuple):
    code: str
    figure: float
    holders: list[Holder]  # all who share it


class Yakuman(NamedTuple):
    player_id: int
    name: str
    discarder: str | None
    game: CountedGame
    noted: NotedWin


IN_ONE_GAME: dict[str, Callable[[CountedSeat], int]] = {
    "biggest_hand": lambda seat: seat.play.best_win,
    "highest_score": lambda seat: 0 if seat.substitute else seat.score,
    "best_comeback": lambda seat: seat.play.deficit if seat.place == 1 else 0,
    "longest_dealer_run": lambda seat: seat.play.dealer_run,
}
OVER_THE_EVENT: dict[str, Callable[[PlayerStatistics], float]] = {
    "fewest_deal_ins": lambda row: row.tally.deal_in_rate or 0,
    "best_win_rate": lambda row: row.tally.win_rate or 0,
    "most_firsts": lambda row: row.standing.places[0],
    "most_riichi": lambda row: row.tally.riichis,
}
RATES = ("fewest_deal_ins", "best_win_rate")


@per_standings_version
def honours(audience: Audience) -> list[Honour]:
    return [*_of_single_games(audience), *_of_the_event(audience)]


def _of_single_games(audience: Audience) -> Iterator[Honour]:
    players = careers(audience)
    seats = [(game, seat) for game in counted_games(audience) for seat in game.seats]
    for code, figure_of in IN_ONE_GAME.items():
        figures = [figure_of(seat) for _, seat in seats]
        if best := max(figures, default=0):
            holders: dict[int, Holder] = {}
            for figure, (game, seat) in zip(figures, seats, strict=True):
                if figure == best and (pk := seat.player_id) not in holders:
                    hand = seat.play.best_hand if code == "biggest_hand" else None
                    holders[pk] = Holder(pk, players[pk].name, game.number, hand)
            yield Honour(code, best, list(holders.values()))


def _of_the_event(audience: Audience) -> Iterator[Honour]:
    everyone = player_statistics(audience)
    # One lucky game should not win a rate: it takes half the hands of whoever played most.
    most = max((row.tally.hands for row in everyone), default=0)
    regulars = [row for row in everyone if 2 * row.tally.hands >= most > 0]
    for code, figure_of in OVER_THE_EVENT.items():
        rows = regulars if code in RATES else everyone
        pick = min if code == "fewest_deal_ins" else max
        best = pick(map(figure_of, rows), default=0)
        if rows and (best or pick is min):
            standings = [row.standing for row in rows if figure_of(row) == best]
            yield Honour(code, best, [Holder(row.player_id, row.name) for row in standings])


@per_standings_version
def yakuman_gallery(audience: Audience) -> list[Yakuman]:
    """The latest game first."""
    players = careers(audience)

    def name(game: CountedGame, wind: int | None) -> str | None:
        return None if wind is None else players[game.seats[wind].player_id].name

    return [
        Yakuman(
            seat.player_id,
            players[seat.player_id].name,
            name(game, noted.win.discarder),
            game,
            noted,
        )
        for game in reversed(counted_games(audience))
        for seat in game.seats
        for noted in seat.play.yakuman
    ]
