"""Scoring from tiles, against `mahjong`'s own scorer: `python -m benchmarks.hand_value`.

Both get the same hands as text and are timed in CPU time, in alternating passes. `mahjong` is
also timed with its tiles already converted, which leaves it no parsing to do.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld
from mahjong.tile import TilesConverter

from benchmarks.random_hands import RandomHand, notation, random_hands
from scoring.engine.entries import Tiles, Win
from scoring.engine.tiles.held import read_tiles
from scoring.engine.tiles.notation import EAST
from scoring.engine.value import Context
from scoring.engine.wins import score_win
from tournament.refusal import Refusal
from tournament.rules import PRESETS

HANDS = 2000  # far more than the divider's cache of 128
PASSES = 7
RULES = PRESETS["tenhou"].rules
OPTIONS = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)
MELD_TYPES = {"chi": Meld.CHI, "pon": Meld.PON}


def taikai(hand: RandomHand, tiles: dict[str, Any]) -> None:
    context = Context(RULES, hand.seat_wind, hand.round_wind, hand.tsumo, hand.riichi)
    with suppress(Refusal):
        score_win(Win.parse({"winner": 0, "tiles": tiles}), context, paarenchan=False)


def validation(hand: RandomHand, tiles: dict[str, Any]) -> None:
    context = Context(RULES, hand.seat_wind, hand.round_wind, hand.tsumo, hand.riichi)
    read_tiles(Tiles.parse(tiles), (), context)


def converted(hand: RandomHand, tiles: dict[str, Any], everything: str) -> Callable[[], object]:
    read = partial(TilesConverter.one_line_string_to_136_array, has_aka_dora=True)
    melds = [
        Meld(MELD_TYPES.get(m["kind"], Meld.KAN), read(m["tiles"]), m["kind"] != "closed_kan")
        for m in tiles["melds"]
    ]
    config = HandConfig(
        is_tsumo=hand.tsumo,
        is_riichi=hand.riichi,
        player_wind=EAST + hand.seat_wind,
        round_wind=EAST + hand.round_wind,
        options=OPTIONS,
    )
    return partial(
        HandCalculator.estimate_hand_value,
        read(everything),
        read(tiles["winning_tile"])[0],
        melds,
        [read(tile)[0] for tile in tiles["dora_indicators"]],
        config,
        ura_dora_indicators=[read(tile)[0] for tile in tiles["ura_indicators"]],
    )


def from_text(hand: RandomHand, tiles: dict[str, Any], everything: str) -> None:
    converted(hand, tiles, everything)()


def microseconds(jobs: list[Callable[[], object]]) -> float:
    began = time.process_time()
    for job in jobs:
        job()
    return (time.process_time() - began) / len(jobs) * 1e6


def main() -> None:
    inputs = [
        (hand, hand.tiles(), notation(hand.concealed + [k for _, ks in hand.melds for k in ks]))
        for hand in islice(random_hands(seed=1), HANDS)
    ]
    rivals: dict[str, list[Callable[[], object]]] = {
        "Taikai, from text, validated": [partial(taikai, *each[:2]) for each in inputs],
        "  of which parsing and validation": [partial(validation, *each[:2]) for each in inputs],
        "mahjong, from text": [partial(from_text, *each) for each in inputs],
        "mahjong, estimate_hand_value alone": [converted(*each) for each in inputs],
    }
    passes = [[microseconds(jobs) for jobs in rivals.values()] for _ in range(PASSES)]
    best = [min(times) for times in zip(*passes, strict=True)]
    for name, each in zip(rivals, best, strict=True):
        print(f"{name:36} {each:6.1f} µs a hand {each / best[-1]:6.2f}×")


if __name__ == "__main__":
    main()
