"""Who sits out: a draw that anyone can repeat from its candidates and its seed.

Each player's ticket is the SHA-256 of the text "seed:player", as `printf 7:12 | sha256sum`
prints it. Hats are emptied one after another, lowest ticket first, until enough are drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256


@dataclass(frozen=True)
class Candidate:
    player: int
    byes: int
    sat_out_last: bool


@dataclass(frozen=True)
class Lot:
    """Everyone who sits out, those of them who offered to, and who was in each hat drawn from."""

    byes: tuple[int, ...]
    volunteers: tuple[int, ...]
    tiers: tuple[tuple[int, ...], ...]


def ticket(seed: int, player: int) -> str:
    return sha256(f"{seed}:{player}".encode()).hexdigest()


def draw_byes(
    candidates: Sequence[Candidate],
    count: int,
    *,
    fair: bool,
    seed: int,
    volunteers: Sequence[int] = (),
) -> Lot:
    """Draw `count` of the candidates.

    Volunteers who are candidates fill the first hat. A plain draw puts all the others in one more.
    A fair draw has a hat for each number of byes, fewest first, and comes to those who sat out
    last time only after everyone else, so that a latecomer does not sit out twice running.
    """
    if not 0 <= count <= len(candidates):
        raise ValueError(f"cannot draw {count} of {len(candidates)} candidates")
    byes: list[int] = []
    tiers = []
    for hat in hats(candidates, fair, volunteers):
        if len(byes) == count:
            break
        tiers.append(hat)
        byes += sorted(hat, key=lambda player: ticket(seed, player))[: count - len(byes)]
    return Lot(tuple(byes), tuple(p for p in byes if p in volunteers), tuple(tiers))


def hats(
    candidates: Sequence[Candidate], fair: bool, volunteers: Sequence[int] = ()
) -> list[tuple[int, ...]]:
    """The players of each hat, in the order that the hats are drawn from."""

    def turn(candidate: Candidate) -> tuple[int, ...]:
        if candidate.player in volunteers:
            return (0,)
        return (1, candidate.sat_out_last, candidate.byes) if fair else (1,)

    filled: dict[tuple[int, ...], list[int]] = {}
    for candidate in candidates:
        filled.setdefault(turn(candidate), []).append(candidate.player)
    return [tuple(sorted(filled[key])) for key in sorted(filled)]
