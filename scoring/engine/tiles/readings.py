"""The ways to read a hand as sets and a pair, or seven pairs: each with its shapes and its fu.

The `mahjong` library divides, counts fu and recognises shapes. It is only ever given tiles that
have been checked, and its own choice of reading, limits and payments are not used.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from mahjong.hand_calculating import yaku_list as yaku
from mahjong.hand_calculating.divider import HandDivider
from mahjong.hand_calculating.fu import FuCalculator
from mahjong.hand_calculating.hand_config import HandConfig
from mahjong.hand_calculating.yaku_list import yakuman
from mahjong.meld import Meld

from scoring.engine.tiles.held import Held
from scoring.engine.tiles.notation import EAST, WHITE
from scoring.engine.value import Context, Fu

Groups = list[list[int]]

# The fu calculator only reads its config, so these two can be shared between threads.
_CONFIGS = {tsumo: HandConfig(is_tsumo=tsumo) for tsumo in (False, True)}
_BASES = {
    20: (Fu("base", 20),),
    25: (Fu("seven_pairs", 25),),
    30: (Fu("base", 20), Fu("closed_ron", 10)),
}
_MELD_TYPES = {"chi": Meld.CHI, "pon": Meld.PON}

# Each shape's test, with the numbers of runs and of honour groups with which it can hold.
_ANY = range(6)
_SHAPES = (
    ("tanyao", yaku.Tanyao(), _ANY, (0,)),
    ("honitsu", yaku.Honitsu(), _ANY, range(1, 7)),
    ("chinitsu", yaku.Chinitsu(), _ANY, (0,)),
    ("chanta", yaku.Chantai(), (1, 2, 3, 4), (1, 2, 3, 4)),
    ("junchan", yaku.Junchan(), (1, 2, 3, 4), (0,)),
    ("iipeikou", yaku.Iipeiko(), (2, 3, 4), _ANY),
    ("ryanpeikou", yaku.Ryanpeikou(), (4,), _ANY),
    ("sanshoku", yaku.Sanshoku(), (3, 4), _ANY),
    ("ittsu", yaku.Ittsu(), (3, 4), _ANY),
    ("sanshoku_doukou", yaku.SanshokuDoukou(), (0, 1), (0, 1, 2)),
    ("toitoi", yaku.Toitoi(), (0,), _ANY),
    ("honroutou", yaku.Honroto(), (0,), range(1, 7)),
    ("shousangen", yaku.Shosangen(), (0, 1, 2), (3, 4)),
    ("daisangen", yakuman.Daisangen(), (0, 1), (3, 4, 5)),
    ("shousuushii", yakuman.Shousuushii(), (0, 1), (4, 5)),
    ("daisuushii", yakuman.DaiSuushii(), (0,), (4, 5)),
    ("tsuuiisou", yakuman.Tsuuiisou(), (0,), (5, 7)),
    ("chinroutou", yakuman.Chinroutou(), (0,), (0,)),
    ("ryuuiisou", yakuman.Ryuuiisou(), _ANY, (0, 1)),
)
# The other tests assume four sets: three pairs of dragons, for one, would pass as shousangen.
_SEVEN_PAIR_SHAPES = {"tanyao", "honitsu", "chinitsu", "honroutou", "tsuuiisou"}


@cache
def _tests(
    runs: int, honours: int, seven_pairs: bool
) -> list[tuple[str, Callable[[Groups], bool]]]:
    return [
        (code, shape.is_condition_met)
        for code, shape, with_runs, with_honours in _SHAPES
        if runs in with_runs
        and honours in with_honours
        and (code in _SEVEN_PAIR_SHAPES or not seven_pairs)
    ]


class Reading(NamedTuple):
    seven_pairs: bool
    triplets: list[int]  # kans included
    shapes: list[str]
    fu_parts: tuple[Fu, ...]


def readings(held: Held, context: Context, *, tsumo_fu: bool) -> Iterator[Reading]:
    melds = [
        Meld(_MELD_TYPES.get(kind, Meld.KAN), [4 * k for k in kinds], opened=kind != "closed_kan")
        for kind, kinds in held.melds
    ]
    winds = [EAST + context.seat_wind, EAST + context.round_wind]
    valued = [*(winds if context.rules.double_wind_fu == 4 else set(winds)), *range(WHITE, 34)]
    honours = 7 - held.counts[EAST:].count(0)
    for groups in HandDivider.divide_hand(held.counts, melds):
        seven_pairs = len(groups) == 7
        triplets = [group[0] for group in groups if len(group) > 2 and group[0] == group[1]]
        runs = 0 if seven_pairs else 4 - len(triplets)
        shapes = [code for code, test in _tests(runs, honours, seven_pairs) if test(groups)]
        for group in _completed_groups(groups, held):
            parts, _ = FuCalculator.calculate_fu(
                groups, 4 * held.winning, group, _CONFIGS[context.tsumo], valued, melds
            )
            *extra, base = (
                Fu(part["reason"], part["fu"])
                for part in parts
                if tsumo_fu or part["reason"] != FuCalculator.TSUMO
            )
            yield Reading(seven_pairs, triplets, shapes, (*_BASES[base.fu], *extra))


def _completed_groups(groups: Groups, held: Held) -> Groups:
    """The concealed groups that the winning tile may have completed."""
    candidates = [group for group in groups if held.winning in group]
    for _, kinds in held.melds:
        if held.winning in kinds:
            candidates.remove(kinds)
    return candidates
