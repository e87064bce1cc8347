"""Draws go by a candidate's place in the list, so that they hold when an import changes ids."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tournament.scheduler.history import as_table
from tournament.scheduler.lottery import Candidate, draw_byes
from tournament.scheduler.rounds import Round


def draw_listed(candidates: Sequence[Candidate], count: int, *, fair: bool, seed: int) -> list[int]:
    """The places of those drawn, from 1, in the order in which they came out."""
    listed = [replace(each, player=number) for number, each in enumerate(candidates, 1)]
    return list(draw_byes(listed, count, fair=fair, seed=seed))


def seat_listed(
    seat: Callable[..., Round],
    ranking: Sequence[int],
    past: Sequence[Round],
    *,
    seed: int,
    teams: Mapping[int, int],
) -> Round:
    """Seat a ranked round with its players numbered from 1 in the order of their ids."""
    field = sorted(ranking)
    earlier = {player for each in past for group in (*each.tables, each.byes) for player in group}
    players = dict(enumerate([*field, *sorted(earlier.difference(field))], 1))
    numbers = {player: number for number, player in players.items()}
    seated = seat(
        [numbers[player] for player in ranking],
        [_renamed(each, numbers) for each in past],
        seed=seed,
        teams={numbers[player]: teams[player] for player in field if player in teams},
    )
    return _renamed(seated, players)


def _renamed(round_: Round, names: Mapping[int, int]) -> Round:
    tables = tuple(as_table(names[player] for player in table) for table in round_.tables)
    return Round(tables, tuple(names[player] for player in round_.byes))
