"""The ways to read a hand as sets and a pair, or seven pairs: each with its shapes and its fu.

The `mahjong` library divides, counts fu and recognises shapes. It is only ever given tiles that
have been checked, and its own choice of reading, limits and payments are not used.
"""

from collections.abc import Iterator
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

# Each shape's test, and the numbers of runs with which it is worth trying.
_SHAPES = (
    ("tanyao", yaku.Tanyao(), range(5)),
    ("honitsu", yaku.Honitsu(), range(5)),
    ("chinitsu", yaku.Chinitsu(), range(5)),
    ("chanta", yaku.Chantai(), range(1, 5)),
    ("junchan", yaku.Junchan(), range(1, 5)),
    ("iipeikou", yaku.Iipeiko(), (2, 3, 4)),
    ("ryanpeikou", yaku.Ryanpeikou(), (4,)),
    ("sanshoku", yaku.Sanshoku(), (3, 4)),
    ("ittsu", yaku.Ittsu(), (3, 4)),
    ("sanshoku_doukou", yaku.SanshokuDoukou(), (0, 1)),
    ("toitoi", yaku.Toitoi(), (0,)),
    ("honroutou", yaku.Honroto(), (0,)),
    ("shousangen", yaku.Shosangen(), (0, 1, 2)),
    ("daisangen", yakuman.Daisangen(), (0, 1)),
    ("shousuushii", yakuman.Shousuushii(), (0, 1)),
    ("daisuushii", yakuman.DaiSuushii(), (0,)),
    ("tsuuiisou", yakuman.Tsuuiisou(), (0,)),
    ("chinroutou", yakuman.Chinroutou(), (0,)),
    ("ryuuiisou", yakuman.Ryuuiisou(), range(5)),
)
_TESTS_BY_RUNS = [
    [(code, shape.is_condition_met) for code, shape, tried in _SHAPES if runs in tried]
    for runs in range(5)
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
    for groups in HandDivider.divide_hand(held.counts, melds):
        runs = sum(group[0] != group[1] for group in groups)
        triplets = [group[0] for group in groups if len(group) > 2 and group[0] == group[1]]
        shapes = [code for code, test in _TESTS_BY_RUNS[runs] if test(groups)]
        for group in _completed_groups(groups, held):
            parts, _ = FuCalculator.calculate_fu(
                groups, 4 * held.winning, group, _CONFIGS[context.tsumo], valued, melds
            )
            *extra, base = (
                Fu(part["reason"], part["fu"])
                for part in parts
                if tsumo_fu or part["reason"] != FuCalculator.TSUMO
            )
            yield Reading(len(groups) == 7, triplets, shapes, (*_BASES[base.fu], *extra))


def _completed_groups(groups: Groups, held: Held) -> Groups:
    """The concealed groups that the winning tile may have completed."""
    candidates = [group for group in groups if held.winning in group]
    for _, kinds in held.melds:
        if held.winning in kinds:
            candidates.remove(kinds)
    return candidates
