"""Deal players onto the points of a design, giving the tables that a draft will try to keep."""

from collections.abc import Iterator
from itertools import cycle, product

from tournament.scheduler.designs import Design, designs_for
from tournament.scheduler.dice import Dice
from tournament.scheduler.sides import Sides, line_up

Pattern = list[list[list[int]]]
"""Tables by round. Some may be short of players, and there may be too few or too many."""


def design_patterns(sides: Sides, rounds: int, dice: Dice) -> Iterator[Pattern]:
    """Endless tries with the designs of the nearest sizes."""
    players = sum(map(len, sides))
    sizes = sorted({players // 4 * 4, (players + 3) // 4 * 4}, reverse=True)
    designs = [design for size in sizes for design in designs_for(size)]
    spare_round = (True, False) if len(sides) < players else (False,)
    ways = cycle(product((True, False), designs, spare_round))
    return (_repeated(design, sides, spare, rounds, whole, dice) for whole, design, spare in ways)


def _repeated(
    design: Design, sides: Sides, spare: bool, rounds: int, whole: bool, dice: Dice
) -> Pattern:
    """Deal again when the design runs out. Unless `whole`, odd rounds are left to the search."""
    spare = spare and len(design) > 1
    pattern = _dealt(design, sides, spare, dice)
    shortfall = 0 if whole else len(pattern) - 1
    while len(pattern) + shortfall < rounds:
        pattern += _dealt(design, sides, spare, dice)
    return pattern[:rounds]


def _dealt(design: Design, sides: Sides, spare: bool, dice: Dice) -> Pattern:
    """Team-mates get neighbouring points, in a quarter or at the tables of a round left out."""
    rounds = dice.shuffled(design)
    points = [point for block in rounds[-1] for point in block]
    if spare:
        rounds.pop()
    else:
        points = sorted(points) if max(map(len, sides)) > 1 else dice.shuffled(points)
    at = dict(zip(points, line_up(sides, dice), strict=False))
    return [[[at[p] for p in block if p in at] for block in blocks] for blocks in rounds]
