from collections import Counter
from collections.abc import Iterable, Sequence


def prize_shares(places: Iterable[int], prizes: Sequence[int]) -> dict[int, int]:
    """What one player on each place wins: those tied share their places' prizes, in whole units."""
    return {
        place: sum(prizes[place - 1 : place - 1 + tied]) // tied
        for place, tied in Counter(places).items()
    }
