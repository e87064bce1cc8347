"""Bringing a rolling event's proposal in line with its pool, disturbing as little as possible."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple

from tournament.scheduler.history import History, Table, as_table
from tournament.scheduler.lottery import Candidate
from tournament.scheduler.mixing import mix_tables
from tournament.scheduler.numbering import draw_listed


@dataclass(frozen=True)
class Pool:
    queue: Mapping[int, int]
    """The free players, each with a number that is lower the longer they have waited."""
    free_tables: tuple[int, ...]
    waiting: bool = False

    @property
    def fingerprint(self) -> str:
        facts = (sorted(self.queue.items()), self.free_tables, self.waiting)
        return sha256(repr(facts).encode()).hexdigest()


@dataclass(frozen=True)
class Past:
    history: History
    candidates: Mapping[int, Candidate]
    teams: Mapping[int, int]


class Placed(NamedTuple):
    number: int  # 0 until it is given a table
    players: Table


@dataclass(frozen=True)
class Plan:
    tables: tuple[Placed, ...] = ()
    byes: tuple[int, ...] = ()
    drawn: tuple[int, ...] = ()
    """Everyone on whom the lot has fallen, in order, even if they are away or needed just now."""
    volunteers: tuple[int, ...] = ()
    kept: tuple[int, ...] = ()
    """The players of tables that are kept together."""
    edited: bool = False
    """Staff have swapped players, so no whole table is mixed again unless they ask."""
    largest_pool: int = 0


@dataclass(frozen=True)
class Lottery:
    candidates: tuple[Candidate, ...]
    byes: tuple[int, ...]


def rotate(
    pool: Pool, plan: Plan, past: Past, *, fair: bool, seed: int
) -> tuple[Plan, Lottery | None]:
    """The new plan, and the lottery if one had to be drawn."""
    kept = [table for table in plan.tables if _is_kept(table, pool, plan)][: len(pool.free_tables)]
    rest = sorted(pool.queue.keys() - _players_of(kept))
    room = 0 if pool.waiting else min(len(rest) // 4, len(pool.free_tables) - len(kept))
    plan = replace(plan, kept=tuple(p for p in plan.kept if p in _players_of(kept)))
    if not room:
        byes = _left_by(kept, rest, plan) if not pool.waiting else []
        return replace(plan, tables=_numbered(kept, pool), byes=tuple(byes)), None

    byes, queued, hat = _sitting_out(rest, len(rest) - 4 * room, pool, plan)
    lottery = None
    if count := len(rest) - 4 * room - len(byes) - len(queued):
        candidates = tuple(past.candidates[player] for player in hat)
        numbers = draw_listed(candidates, count, fair=fair, seed=seed)
        lottery = Lottery(candidates, tuple(hat[number - 1] for number in numbers))
        byes += lottery.byes
    drawn = plan.drawn + (lottery.byes if lottery else ())
    if len(pool.queue) > plan.largest_pool:
        # Or those who check in first would carry the byes of every later, larger pool.
        drawn = tuple(player for player in drawn if player in byes or player not in pool.queue)
    playing = set(rest).difference(byes, queued)
    tables = _seated(playing, [table for table in plan.tables if table not in kept], past, seed)
    return replace(
        plan,
        tables=_numbered([*kept, *tables], pool),
        byes=tuple(byes),
        drawn=drawn,
        largest_pool=max(plan.largest_pool, len(pool.queue)),
    ), lottery


def swapped(players: Sequence[int], one: int, other: int) -> tuple[int, ...]:
    return tuple({one: other, other: one}.get(player, player) for player in players)


def _players_of(tables: Sequence[Placed]) -> set[int]:
    return {player for table in tables for player in table.players}


def _is_kept(table: Placed, pool: Pool, plan: Plan) -> bool:
    return all(
        (plan.edited or player in plan.kept)
        and player in pool.queue
        and player not in plan.volunteers
        for player in table.players
    )


def _left_by(kept: Sequence[Placed], rest: list[int], plan: Plan) -> list[int]:
    """The byes when only kept tables can play. Four or more queue, unless they had a bye."""
    standing = [player for player in plan.byes if player in rest]
    others = [player for player in rest if player not in standing] if len(rest) < 4 else []
    return [*standing, *others] if kept else []


def _sitting_out(
    players: list[int], count: int, pool: Pool, plan: Plan
) -> tuple[list[int], list[int], list[int]]:
    """Who has a bye already, who queues for a table, and the hat for the places still open."""
    byes: list[int] = []
    queued: list[int] = []
    hat = [player for player in players if player in plan.volunteers]
    if len(hat) <= count:
        byes, hat = hat, [player for player in players if player not in plan.volunteers]
        if count >= 4:
            # Too few tables: the lot only decides among those who have waited equally long.
            last_in = sorted(pool.queue[player] for player in hat)[len(players) - count - 1]
            queued = [player for player in hat if pool.queue[player] > last_in]
            hat = [player for player in hat if pool.queue[player] == last_in]
    byes += [player for player in plan.drawn if player in hat][: count - len(byes) - len(queued)]
    return byes, queued, [player for player in hat if player not in byes]


def _seated(playing: set[int], before: Sequence[Placed], past: Past, seed: int) -> list[Placed]:
    """A lone empty seat is filled where it is. A further table means that everyone is mixed."""
    joining, leaving = playing - _players_of(before), _players_of(before) - playing
    if len(joining) == len(leaving) == 1:
        pair = (*joining, *leaving)
        return [Placed(number, as_table(swapped(four, *pair))) for number, four in before]
    whole = [table for table in before if playing.issuperset(table.players)]
    if len(joining) > len(leaving):
        whole = []
    loose = sorted(playing - _players_of(whole))
    mixed = mix_tables(loose, past.history, seed=seed, teams=past.teams) if loose else []
    return [*whole, *(Placed(0, four) for four in mixed)]


def _numbered(tables: Sequence[Placed], pool: Pool) -> tuple[Placed, ...]:
    taken = {table.number for table in tables}
    spare = (number for number in pool.free_tables if number not in taken)
    return tuple(
        sorted(
            table if table.number in pool.free_tables else Placed(next(spare), table.players)
            for table in tables
        )
    )
