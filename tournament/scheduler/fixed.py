"""A whole schedule in advance, or the rest of one after the field has changed.

    rounds = plan_rounds(players, 8, seed=seed, teams=teams)
    rest = plan_rounds(present, 5, seed=seed, teams=teams, past=rounds[:3], planned=rounds[3:])

It can take a second or two, so call it outside any transaction.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from tournament.scheduler.costs import Matrix, add_team_bans, meeting_counts
from tournament.scheduler.dice import Dice
from tournament.scheduler.draft import Draft
from tournament.scheduler.lottery import Candidate
from tournament.scheduler.patterns import Pattern, design_patterns
from tournament.scheduler.polish import MOVERS_PER_STEP, polish
from tournament.scheduler.rounds import (
    Round,
    bye_candidates,
    check_players,
    check_round_count,
    history_of,
)
from tournament.scheduler.sides import Sides, sides_of
from tournament.scheduler.winds import balance_winds

# Effort is counted in seats looked at and never in seconds, so that a seed repeats anywhere.
SEARCH_EFFORT = 2_000_000
PATTERN_EFFORT = 100_000
POLISH_EFFORT = 3_000_000


def plan_rounds(
    players: Sequence[int],
    rounds: int,
    *,
    seed: int,
    teams: Mapping[int, int] | None = None,
    past: Sequence[Round] = (),
    planned: Sequence[Round] = (),
) -> list[Round]:
    """The next `rounds` rounds for those who are here now, or a Refusal of the size.

    Team-mates (`teams` gives the team of each player who has one) are kept apart first, then
    repeats are as few as can be found. Byes follow the fair draw's rule and winds are evened out.
    `past` holds the rounds already played, as they were really seated. `planned` holds what was
    to follow them: it is mended and kept, unless something better is found.
    """
    check_players(players)
    check_round_count(rounds)
    check_round_count(len(past) + rounds)
    players = sorted(players)
    history = history_of(past)
    costs = meeting_counts(players, history)
    sides = sides_of(players, teams)
    add_team_bans(costs, sides, growth=rounds)
    planner = _Planner(costs, sides, bye_candidates(players, past), rounds, Dice(seed))
    draft = planner.best_draft(_pattern(planned[:rounds], players))
    tables = [[players[p] for p in table] for tables in draft.rounds for table in tables]
    seated = iter(balance_winds(tables, history))
    return [
        Round(tuple(islice(seated, len(players) // 4)), tuple(players[p] for p in sorted(byes)))
        for byes in draft.byes
    ]


class _Planner:
    def __init__(
        self, costs: Matrix, sides: Sides, candidates: list[Candidate], rounds: int, dice: Dice
    ) -> None:
        self.costs = costs
        self.sides = sides
        self.candidates = candidates
        self.rounds = rounds
        self.dice = dice
        self.floor = _floor(costs, meetings=len(costs) // 4 * 6 * rounds)

    def best_draft(self, planned: Pattern) -> Draft:
        """Polish the best of each kind of start: the old plan, plain search and the designs."""
        size = len(self.costs)
        tries = PATTERN_EFFORT // (size * self.rounds)
        kinds: list[Iterable[Pattern]] = [
            [[]],
            islice(design_patterns(self.sides, self.rounds, self.dice), max(4, tries)),
        ]
        if planned:
            kinds.insert(0, [planned] * (1 + tries // 10))
        starts = []
        for patterns in kinds:
            starts.append(self._best_of(patterns))
            if starts[-1].cost == self.floor:
                return starts[-1]
        steps = POLISH_EFFORT // (size * (self.rounds + MOVERS_PER_STEP) + 200)
        for draft in sorted(starts, key=lambda draft: draft.cost):
            polish(draft, self.floor, self.dice, 2 * steps // len(starts))
            if draft.cost == self.floor:
                break
        return min(starts, key=lambda draft: draft.cost)

    def _best_of(self, patterns: Iterable[Pattern]) -> Draft:
        size = len(self.costs)
        steps = min(4 * size, SEARCH_EFFORT // (size * self.rounds))
        drafts = []
        effort = 0
        for pattern in patterns:
            draft = Draft(self.costs, self.candidates)
            draft.follow(pattern, self.dice)
            draft.search(self.rounds, self.sides, self.dice, steps)
            drafts.append(draft)
            effort += (self.rounds - len(pattern)) * steps * (size + 150)
            if draft.cost == self.floor or effort > SEARCH_EFFORT // 2:
                break
        return min(drafts, key=lambda draft: draft.cost)


def _floor(costs: Matrix, meetings: int) -> int:
    """No draft costs less than giving each meeting to the cheapest pair, tables aside."""
    pairs = Counter(cost for index, row in enumerate(costs) for cost in row[:index])
    total = 0
    while meetings:
        cost = min(pairs)
        taken = min(meetings, pairs.pop(cost))
        pairs[cost + 1] += taken
        total += taken * cost
        meetings -= taken
    return total


def _pattern(planned: Sequence[Round], players: Sequence[int]) -> Pattern:
    position = {player: index for index, player in enumerate(players)}
    return [
        [[position[player] for player in table if player in position] for table in round_.tables]
        for round_ in planned
    ]
