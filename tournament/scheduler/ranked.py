"""Seat one round from the standings: Swiss, or strictly by rank.

    round_ = swiss_round(ranking, past, seed=seed, teams=teams)
    final = rank_round(ranking[:8], past, seed=seed)

`ranking` holds those who are here now, best first; `past` holds the rounds already played, as they
were really seated; `teams` gives the team of each player who has one. The top table comes first.
Byes are a fair draw among `bye_candidates(ranking, past)` with this seed.
Before the first round nobody has a rank, so a Swiss round is then drawn by lot.
"""

from collections.abc import Mapping, Sequence

from tournament.scheduler.costs import Matrix, add_team_bans, add_wind_clashes, meeting_counts
from tournament.scheduler.dice import Dice
from tournament.scheduler.history import History
from tournament.scheduler.ladder import RANK_COST, Tables, from_both_ends, ladder_cost, tighten
from tournament.scheduler.lottery import draw_byes
from tournament.scheduler.mixing import assign_winds, mix_tables
from tournament.scheduler.partition import cheapest_tables
from tournament.scheduler.rounds import Round, bye_candidates, check_players, history_of
from tournament.scheduler.sides import Sides, sides_of

# Avoiding one repeat is worth widening the tables by this many places in all.
REPEAT_COST = 18 * RANK_COST


def swiss_round(
    ranking: Sequence[int],
    past: Sequence[Round],
    *,
    seed: int,
    teams: Mapping[int, int] | None = None,
) -> Round:
    """Tables close in rank, of players who have not met."""
    byes, playing = _sit_out(ranking, past, seed)
    history = history_of(past)
    if not past:
        return Round(tuple(mix_tables(playing, history, seed=seed, teams=teams)), byes)
    costs = [[REPEAT_COST * count for count in row] for row in meeting_counts(playing, history)]
    add_wind_clashes(costs, playing, history)
    tables = _close_tables(costs, sides_of(playing, teams), seed)
    return _seated(tables, playing, history, byes, seed)


def rank_round(
    ranking: Sequence[int],
    past: Sequence[Round],
    *,
    seed: int,
    teams: Mapping[int, int] | None = None,
) -> Round:
    """First to fourth together, then fifth to eighth, and so on, bent only to part team-mates."""
    byes, playing = _sit_out(ranking, past, seed)
    tables = [tuple(range(start, start + 4)) for start in range(0, len(playing), 4)]
    sides = sides_of(playing, teams)
    if _seats_team_mates(tables, sides):
        tables = _close_tables([[0] * len(playing) for _ in playing], sides, seed)
    return _seated(tables, playing, history_of(past), byes, seed)


def _sit_out(
    ranking: Sequence[int], past: Sequence[Round], seed: int
) -> tuple[tuple[int, ...], list[int]]:
    check_players(ranking)
    candidates = bye_candidates(ranking, past)
    byes = draw_byes(candidates, len(ranking) % 4, fair=True, seed=seed)
    return byes, [player for player in ranking if player not in byes]


def _close_tables(costs: Matrix, sides: Sides, seed: int) -> Tables:
    dice = Dice(seed)
    add_team_bans(costs, sides, growth=RANK_COST * len(costs))
    tables = from_both_ends(costs)
    if _seats_team_mates(tables, sides):
        # Large teams can fill the beam's whole reach. Swaps go any distance.
        spread = [
            [cost + RANK_COST * abs(one - other) // 3 for other, cost in enumerate(row)]
            for one, row in enumerate(costs)
        ]
        swapped = cheapest_tables(spread, sides, dice, steps=2 * len(costs))
        tables = min(tables, list(map(tuple, swapped)), key=lambda t: ladder_cost(costs, t))
    return tighten(costs, tables, dice)


def _seats_team_mates(tables: Tables, sides: Sides) -> bool:
    side_of = {rank: number for number, side in enumerate(sides) for rank in side}
    return any(len({side_of[rank] for rank in table}) < 4 for table in tables)


def _seated(
    tables: Tables, playing: list[int], history: History, byes: tuple[int, ...], seed: int
) -> Round:
    ordered = (
        assign_winds([playing[rank] for rank in table], history, seed=seed + number)
        for number, table in enumerate(sorted(tables, key=min))
    )
    return Round(tuple(ordered), byes)
