"""Hand values against `jansou`, an independent engine, where both have the same settings."""

from collections import Counter
from itertools import islice

import pytest
from jansou.core.hand import CallSource, Hand, Meld, MeldType
from jansou.core.notation import parse_mpsz
from jansou.core.rules import Rules
from jansou.core.tiles import Wind
from jansou.scoring.context import WinContext
from jansou.scoring.score import ScoringError, score

from benchmarks.random_hands import random_hands
from scoring.engine import calculate
from scoring.engine.labels import FU_REASONS, YAKU
from tests.scoring.engine.table import refused, terms

HANDS = 2500
MELDS = {
    "chi": MeldType.CHII,
    "pon": MeldType.PON,
    "open_kan": MeldType.DAIMINKAN,
    "added_kan": MeldType.DAIMINKAN,
}


def their_meld(kind, tiles):
    tiles = parse_mpsz(tiles)
    if kind == "closed_kan":
        return Meld(MeldType.ANKAN, tiles)
    return Meld(MELDS[kind], tiles, called=tiles[0], source=CallSource.KAMICHA)


def their_score(hand, rules):
    tiles = hand.tiles()
    context = WinContext(
        Rules(
            double_wind_fu=rules.double_wind_fu,
            kiriage_mangan=rules.kiriage,
            kazoe_yakuman=rules.counted_yakuman,
            multiple_yakuman=rules.yakuman_stack,
            double_yakuman=bool(rules.double_yakuman),
            kuitan=rules.open_tanyao,
        ),
        round_wind=Wind(hand.round_wind),
        seat_wind=Wind(hand.seat_wind),
        is_tsumo=hand.tsumo,
        riichi=hand.riichi,
        dora_indicators=parse_mpsz("".join(tiles["dora_indicators"])),
        ura_indicators=parse_mpsz("".join(tiles["ura_indicators"])),
    )
    held = Hand(parse_mpsz(tiles["concealed"]), [their_meld(**meld) for meld in tiles["melds"]])
    try:
        return score(held, parse_mpsz(tiles["winning_tile"])[0], context)
    except ScoringError:
        return None


@pytest.mark.parametrize(
    ("seed", "under"),
    [
        (1, terms("tenhou")),
        (2, terms("ema-2025", open_tanyao=False)),
        (3, terms(double_yakuman=["suuankou_tanki", "daisuushii", "kokushi_13", "chuuren_9"])),
    ],
)
def test_values_agree(seed, under):
    seen = Counter()
    for hand in islice(random_hands(seed), HANDS):
        theirs = their_score(hand, under.rules)
        asked = {key: getattr(hand, key) for key in ("seat_wind", "round_wind", "tsumo", "riichi")}
        asked["tiles"] = hand.tiles()
        if theirs is None:
            with refused("no_yaku"):
                calculate(asked, under.rules)
            continue
        ours = calculate(asked, under.rules).wins[0]
        assert ours.value == theirs.payment.total, asked
        if ours.limit is None:
            assert (ours.han, ours.fu) == (theirs.han, theirs.fu.total), asked
        assert {part.code for part in ours.fu_parts} <= FU_REASONS.keys()
        seen.update(yaku.code for yaku in ours.yaku)

    assert seen.keys() <= YAKU.keys()
    assert len(seen) >= 30, "the hands should reach most yaku"
