"""Seeded winning hands, for the hand-value benchmark and for comparison with other scorers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from scoring.engine.tiles.notation import EAST, NAMES

# Narrow pools make the flushes, outside hands and yakuman that an even draw would hardly reach.
_POOLS = (
    *[range(34)] * 6,
    range(9),
    [*range(9, 18), *range(EAST, 34)],
    [0, 6, 8, 9, 15, 17, 18, 24, 26, *range(EAST, 34)],
    [0, 1, 2, 9, 10, 11, 18, 19, 20],
    [19, 20, 21, 23, 25, 32],
    range(EAST - 1, 34),
)


@dataclass(frozen=True)
class RandomHand:
    concealed: list[int]
    melds: list[tuple[str, list[int]]]
    winning: int
    dora: int
    ura: int
    seat_wind: int
    round_wind: int
    tsumo: bool
    riichi: bool

    def tiles(self) -> dict[str, Any]:
        return {
            "concealed": notation(self.concealed),
            "winning_tile": NAMES[self.winning],
            "melds": [{"kind": kind, "tiles": notation(kinds)} for kind, kinds in self.melds],
            "dora_indicators": [NAMES[self.dora]],
            "ura_indicators": [NAMES[self.ura]] if self.riichi else [],
        }


def notation(kinds: list[int]) -> str:
    ranks = ("".join(NAMES[k][0] for k in sorted(kinds) if k // 9 == suit) for suit in range(4))
    return "".join(digits + suit for digits, suit in zip(ranks, "mpsz", strict=True) if digits)


def random_hands(seed: int) -> Iterator[RandomHand]:
    """Complete hands without end. Some have no yaku."""
    rng = Random(seed)
    while True:
        concealed, melds = _shape(rng, list(rng.choice(_POOLS)))
        dora, ura = rng.randrange(34), rng.randrange(34)
        used = Counter([*concealed, dora, ura, *(kind for _, kinds in melds for kind in kinds)])
        if max(used.values()) <= 4:
            closed = all(kind == "closed_kan" for kind, _ in melds)
            yield RandomHand(
                concealed,
                melds,
                rng.choice(concealed),
                dora,
                ura,
                seat_wind=rng.randrange(4),
                round_wind=rng.randrange(2),
                tsumo=rng.random() < 0.4,
                riichi=closed and rng.random() < 0.6,
            )


def _shape(rng: Random, pool: list[int]) -> tuple[list[int], list[tuple[str, list[int]]]]:
    if len(pool) >= 7 and rng.random() < 0.06:
        return rng.sample(pool, 7) * 2, []
    concealed, melds = [rng.choice(pool)] * 2, []
    calls = rng.choice((0, 0, 0.5))
    for first in rng.choices(pool, k=4):
        run = first < EAST and first % 9 < 7 and rng.random() < 0.75
        group = [first, first + 1, first + 2] if run else [first] * 3
        if not run and rng.random() < 0.1:
            melds.append((rng.choice(("open_kan", "added_kan", "closed_kan")), [first] * 4))
        elif rng.random() < calls:
            melds.append(("chi" if run else "pon", group))
        else:
            concealed += group
    return concealed, melds
