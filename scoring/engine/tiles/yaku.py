"""Which yaku a reading has under the rules in force, and what each is worth."""

from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter

from scoring.engine.tiles.held import Held
from scoring.engine.tiles.notation import EAST, WHITE
from scoring.engine.tiles.readings import Reading
from scoring.engine.value import Context, Yaku

# Han when closed and when open.
_HAN = {
    "tanyao": (1, 1),
    "iipeikou": (1, 0),
    "sanshoku": (2, 1),
    "ittsu": (2, 1),
    "chanta": (2, 1),
    "sanshoku_doukou": (2, 2),
    "toitoi": (2, 2),
    "honroutou": (2, 2),
    "shousangen": (2, 2),
    "ryanpeikou": (3, 0),
    "honitsu": (3, 2),
    "junchan": (3, 2),
    "chinitsu": (6, 5),
}
_CONCEALED_SETS = {"closed_pon", "closed_terminal_pon", "closed_kan", "closed_terminal_kan"}
_orphan_counts = itemgetter(0, 8, 9, 17, 18, 26, *range(EAST, 34))
_NINE_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)
_GREEN = WHITE + 1


def situation_yaku(situation: tuple[str, ...], held: Held, context: Context) -> Iterator[Yaku]:
    if context.riichi:
        yield Yaku("double_riichi", 2) if "double_riichi" in situation else Yaku("riichi", 1)
    if context.tsumo and not held.open:
        yield Yaku("menzen_tsumo", 1)
    yield from (Yaku(code, 1) for code in situation if code in ("ippatsu", "rinshan", "chankan"))
    # A replacement tile is never the last tile of the wall.
    if "last_tile" in situation and "rinshan" not in situation:
        yield Yaku("haitei" if context.tsumo else "houtei", 1)


def shape_yaku(reading: Reading, held: Held, context: Context) -> Iterator[Yaku]:
    """The ordinary yaku of a reading that is no yakuman."""
    if reading.seven_pairs:
        yield Yaku("chiitoitsu", 2)
    elif not held.open and reading.fu_parts[-1].code in ("base", "closed_ron"):
        yield Yaku("pinfu", 1)
    for code in reading.shapes:
        if (
            code in _HAN
            and (han := _HAN[code][held.open])
            and _counts(code, reading, held, context)
        ):
            yield Yaku(code, han)
    if reading.triplets:
        yield from _triplet_yaku(reading, held, context)


def _counts(code: str, reading: Reading, held: Held, context: Context) -> bool:
    if code == "iipeikou":
        return "ryanpeikou" not in reading.shapes
    return code != "tanyao" or context.rules.open_tanyao or not held.open


def _triplet_yaku(reading: Reading, held: Held, context: Context) -> Iterator[Yaku]:
    honours = {
        "seat_wind": EAST + context.seat_wind,
        "round_wind": EAST + context.round_wind,
        "haku": WHITE,
        "hatsu": _GREEN,
        "chun": WHITE + 2,
    }
    yield from (Yaku(code, 1) for code, kind in honours.items() if kind in reading.triplets)
    if len(reading.triplets) < 3:
        return
    if _concealed_sets(reading) == 3:
        yield Yaku("sanankou", 2)
    if _kans(held) == 3:
        yield Yaku("sankantsu", 2)
    if "sanrenkou" in context.rules.local_yaku and _consecutive(reading.triplets, 3):
        yield Yaku("sanrenkou", 2)


def shape_yakuman(reading: Reading, held: Held, furiten: bool, context: Context) -> Iterator[str]:
    rules = context.rules
    for code in reading.shapes:
        if code == "ryuuiisou" and rules.ryuuiisou_needs_dragon and not held.counts[_GREEN]:
            continue
        if code not in _HAN:
            yield code
    if len(reading.triplets) == 4:
        yield from _four_triplets(reading, held, context)
    if "chinitsu" in reading.shapes and not held.melds:
        first = held.winning // 9 * 9
        spare = [held.counts[first + rank] - need for rank, need in enumerate(_NINE_GATES)]
        if min(spare) == 0:
            yield "chuuren_9" if spare[held.winning - first] and not furiten else "chuuren"
        if "daisharin" in rules.local_yaku and held.counts[10:17] == [2] * 7:
            yield "daisharin"


def _four_triplets(reading: Reading, held: Held, context: Context) -> Iterator[str]:
    if _concealed_sets(reading) == 4:
        yield "suuankou" if held.winning in reading.triplets else "suuankou_tanki"
    if _kans(held) == 4:
        yield "suukantsu"
    if "suurenkou" in context.rules.local_yaku and _consecutive(reading.triplets, 4):
        yield "suurenkou"


def kokushi(held: Held, furiten: bool) -> str | None:
    counts = _orphan_counts(held.counts)
    if not all(counts) or sum(counts) != 14:
        return None
    return "kokushi_13" if held.counts[held.winning] == 2 and not furiten else "kokushi"


def is_shiisanpuuta(held: Held) -> bool:
    """Thirteen kinds in fourteen tiles is exactly one pair; none may be within a run of another."""
    kinds = [kind for kind, count in enumerate(held.counts) if count]
    joined = any(b < EAST and a // 9 == b // 9 and b - a <= 2 for a, b in pairwise(kinds))
    return len(kinds) == 13 and not joined


def _concealed_sets(reading: Reading) -> int:
    return sum(part.code in _CONCEALED_SETS for part in reading.fu_parts)


def _kans(held: Held) -> int:
    return sum(len(kinds) == 4 for _, kinds in held.melds)


def _consecutive(triplets: list[int], length: int) -> bool:
    return any(
        first < EAST
        and first % 9 + length <= 9
        and all(first + step in triplets for step in range(1, length))
        for first in triplets
    )
