"""Who sits out: a draw that anyone can repeat from its candidates and its seed.

Each player's ticket is the SHA-256 of the text "seed:player", as `printf 7:12 | sha256sum`
prints it. Hats are emptied one after another, lowest ticket first, until enough are drawn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from itertools import chain, islice


@dataclass(frozen=True)
class Candidate:
    player: int
    byes: int
    sat_out_last: bool


def ticket(seed: int, player: int) -> str:
    return sha256(f"{seed}:{player}".encode()).hexdigest()


def draw_byes(
    candidates: Sequence[Candidate], count: int, *, fair: bool, seed: int
) -> tuple[int, ...]:
    """Draw `count` of the candidates, in the order in which they come out."""
    if not 0 <= count <= len(candidates):
        raise ValueError(f"cannot draw {count} of {len(candidates)} candidates")
    by_ticket = (sorted(hat, key=partial(ticket, seed)) for hat in hats(candidates, fair))
    return tuple(islice(chain.from_iterable(by_ticket), count))


def hats(candidates: Sequence[Candidate], fair: bool) -> list[tuple[int, ...]]:
    """The players of each hat, in the order that the hats are drawn from.

    A plain draw has one hat. A fair draw has one for each number of byes, fewest first, and comes
    to those who sat out last time only after everyone else, so that a latecomer does not sit out
    twice running.
    """
    filled: dict[tuple[int, ...], list[int]] = {}
    for candidate in candidates:
        turn = (candidate.sat_out_last, candidate.byes) if fair else ()
        filled.setdefault(turn, []).append(candidate.player)
    return [tuple(sorted(filled[key])) for key in sorted(filled)]
