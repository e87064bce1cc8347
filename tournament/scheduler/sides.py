"""Who must be kept apart. A side is a team or a lone player, as positions in a list of players."""

from collections.abc import Mapping, Sequence

from tournament.scheduler.dice import Dice

Sides = Sequence[Sequence[int]]


def sides_of(players: Sequence[int], teams: Mapping[int, int] | None) -> Sides:
    teams = teams or {}
    sides: dict[tuple[bool, int], list[int]] = {}
    for position, player in enumerate(players):
        sides.setdefault((player in teams, teams.get(player, player)), []).append(position)
    return list(sides.values())


def line_up(sides: Sides, dice: Dice) -> list[int]:
    """Everyone in a random order that keeps each side together, the largest sides first."""
    largest_first = sorted(dice.shuffled(sides), key=len, reverse=True)
    return [player for side in largest_first for player in dice.shuffled(side)]
