"""The winner's tiles, once they are known to be tiles that someone could hold."""

from typing import NamedTuple

from scoring.engine.checks import refuse_if
from scoring.engine.entries import Bonus, Tiles
from scoring.engine.tiles.notation import EAST, KINDS, NAMES, dora_after, parse_tile, parse_tiles
from scoring.engine.value import Context
from tournament.refusal import Refusal, gettext_noop

_IMPOSSIBLE = "impossible_tiles"


class Held(NamedTuple):
    counts: list[int]  # of each kind, melds included
    melds: list[tuple[str, list[int]]]
    winning: int
    open: bool
    bonus: Bonus


def read_tiles(tiles: Tiles, situation: tuple[str, ...], context: Context) -> Held:
    reds: list[int] = []
    concealed = parse_tiles(tiles.concealed, reds)
    winning = _winning_tile(tiles, concealed, reds, context)
    melds = [(str(m.kind), _meld(m.kind, m.tiles, reds)) for m in tiles.melds]
    counts = [0] * KINDS
    for kind in concealed + [kind for _, kinds in melds for kind in kinds]:
        counts[kind] += 1
    reds_held = len(reds)
    dora, ura, flips = (
        [parse_tile(text, reds) for text in shown]
        for shown in (tiles.dora_indicators, tiles.ura_indicators, tiles.alice_flips)
    )
    _check_supply(counts, dora + ura + flips, reds, context)
    _check_kans(tiles, situation, context)
    ura_counts = context.riichi and context.rules.ura_dora
    bonus = Bonus(
        dora=sum(counts[dora_after(kind)] for kind in dora),
        ura=sum(counts[dora_after(kind)] for kind in ura) if ura_counts else 0,
        red=reds_held if context.reds_count else 0,
        alice=_alice(counts, flips),
    )
    return Held(counts, melds, winning, any(kind != "closed_kan" for kind, _ in melds), bonus)


def _winning_tile(tiles: Tiles, concealed: list[int], reds: list[int], context: Context) -> int:
    needed = 14 - 3 * len(tiles.melds)
    refuse_if(
        len(concealed) != needed,
        _IMPOSSIBLE,
        gettext_noop(
            "Outside its melds this hand needs %(needed)s tiles with the winning tile, "
            "but it has %(found)s."
        ),
        needed=needed,
        found=len(concealed),
    )
    red: list[int] = []
    winning = parse_tile(tiles.winning_tile, red)
    refuse_if(
        winning not in (reds if red and context.reds_count else concealed),
        _IMPOSSIBLE,
        gettext_noop("The winning tile, %(tile)s, is not among the concealed tiles."),
        tile=tiles.winning_tile,
    )
    return winning


def _meld(kind: str, text: str, reds: list[int]) -> list[int]:
    kinds = sorted(parse_tiles(text, reds))
    first = kinds[0]
    if kind == "chi":
        if first < EAST and first % 9 < 7 and kinds == [first, first + 1, first + 2]:
            return kinds
        fault = gettext_noop("%(tiles)s is no chi: that is a run of three in one suit.")
    elif kinds == [first] * (3 if kind == "pon" else 4):
        return kinds
    else:
        fault = gettext_noop("%(tiles)s is not that meld: a pon is three alike, and a kan four.")
    raise Refusal(_IMPOSSIBLE, fault, tiles=text)


def _check_supply(counts: list[int], shown: list[int], reds: list[int], context: Context) -> None:
    seen = counts.copy()
    for kind in shown:
        seen[kind] += 1
    if (most := max(seen)) > 4:
        raise Refusal(
            _IMPOSSIBLE,
            gettext_noop("There are more than four of %(tile)s, counting those turned up."),
            tile=NAMES[seen.index(most)],
        )
    refuse_if(
        context.rules.red_fives and len(set(reds)) < len(reds),
        _IMPOSSIBLE,
        gettext_noop("There is only one red five in each suit."),
    )


def _check_kans(tiles: Tiles, situation: tuple[str, ...], context: Context) -> None:
    refuse_if(
        "rinshan" in situation and not any(meld.kind.endswith("kan") for meld in tiles.melds),
        "impossible_situation",
        gettext_noop("Rinshan needs a kan in the winner's hand."),
    )
    refuse_if(
        not context.rules.kan_dora
        and max(len(tiles.dora_indicators), len(tiles.ura_indicators)) > 1,
        "bonus_not_in_force",
        gettext_noop("These rules have no kan dora, so there is only one indicator."),
    )


def _alice(counts: list[int], flips: list[int]) -> int:
    hits = [counts[kind] for kind in flips]
    refuse_if(
        0 in hits[:-1],
        _IMPOSSIBLE,
        gettext_noop("Alice stops at the first tile that matches nothing in the hand."),
    )
    return sum(hits)
