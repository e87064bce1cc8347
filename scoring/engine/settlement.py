"""From raw scores to places and points. Points are whole tenths: 42.6 is 426."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from scoring.engine.state import SEATS, STICK, GameState
from tournament.rules import Ruleset, Terms

# What is added to a score's size before its hundreds are dropped.
_NUDGE = {"five_down": 400, "five_up": 500, "drop_to_first": 0, "drop_to_last": 0}


@dataclass(frozen=True)
class SeatResult:
    """One seat's result. `before_multiplier` is the sum of the five fields from `base`."""

    place: int
    sticks: int  # raw score received from left-over sticks
    score: int  # raw, those included
    rounded: int  # raw
    base: int  # the rounded score less the return score
    uma: int
    oka: int
    balance: int  # what the four roundings left over
    bust_bonus: int
    before_multiplier: int
    penalty: int  # zero or less, and never multiplied
    points: int
    chips: int


@dataclass(frozen=True)
class Settlement:
    seats: tuple[SeatResult, ...]
    multiplier: int


def points_number(tenths: int) -> int | float:
    """Points for JSON. Never compute with the answer."""
    return tenths / 10 if tenths % 10 else tenths // 10


def place_groups(scores: Sequence[int], rules: Ruleset) -> list[list[int]]:
    """The seats from first to last; those that share a place are in one group."""
    order = sorted(SEATS, key=lambda seat: -scores[seat])
    if rules.ties == "seat":
        return [[seat] for seat in order]
    return [list(group) for _, group in groupby(order, key=scores.__getitem__)]


def settle(state: GameState, terms: Terms) -> Settlement:
    """The result if the game ends as it stands."""
    rules = terms.rules
    groups = place_groups(state.scores, rules)
    handed_out = state.sticks * STICK // 100 if rules.leftover_sticks == "first" else 0
    sticks = [100 * hundreds for hundreds in _shared(handed_out, groups[0])]
    scores = [state.scores[seat] + sticks[seat] for seat in SEATS]
    rounded = [_rounded(score, rules) for score in scores]
    taker = groups[-1 if rules.rounding == "drop_to_last" else 0]
    balance = _shared((sum(scores) - sum(rounded)) // 100, taker)
    whole_oka = 4 * (rules.return_score - rules.start_score) // 100

    results = {}
    place = 1
    for group in groups:
        group_uma = 10 * sum(rules.uma[place - 1 : place - 1 + len(group)])
        uma = _shared(group_uma, group)
        # Shared as one sum, so that two remainders do not both go to the same player.
        with_oka = _shared(group_uma + (whole_oka if place == 1 else 0), group)
        for seat in group:
            base = (rounded[seat] - rules.return_score) // 100
            subtotal = base + with_oka[seat] + balance[seat] + state.bust_bonuses[seat]
            results[seat] = SeatResult(
                place=place,
                sticks=sticks[seat],
                score=scores[seat],
                rounded=rounded[seat],
                base=base,
                uma=uma[seat],
                oka=with_oka[seat] - uma[seat],
                balance=balance[seat],
                bust_bonus=state.bust_bonuses[seat],
                before_multiplier=subtotal,
                penalty=state.penalties[seat],
                points=subtotal * terms.multiplier + state.penalties[seat],
                chips=state.chips[seat],
            )
        place += len(group)
    return Settlement(tuple(results[seat] for seat in SEATS), terms.multiplier)


def _shared(amount: int, group: list[int]) -> list[int]:
    """Each seat's part of an amount; what does not divide goes to the group's earliest seat."""
    each, rest = divmod(amount, len(group))
    parts = [each if seat in group else 0 for seat in SEATS]
    parts[group[0]] += rest
    return parts


def _rounded(score: int, rules: Ruleset) -> int:
    if rules.rounding == "tenths":
        return score
    size = (abs(score) + _NUDGE[rules.rounding]) // 1000 * 1000
    return -size if score < 0 else size
