"""Every setting of play. The defaults are the marathon's; `wording` explains each field."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import StrictBool, model_validator

from tournament.refusal import Refusal, gettext_noop
from tournament.rules.strict import SetOf, StrictModel, whole

Abort = Literal["nine_terminals", "four_winds", "four_kans", "four_riichi", "triple_ron"]
DoubleYakuman = Literal["suukantsu", "suuankou_tanki", "daisuushii", "kokushi_13", "chuuren_9"]
LocalYaku = Literal["sanrenkou", "suurenkou", "daisharin", "shiisanpuuta", "paarenchan"]
PaoYakuman = Literal["daisangen", "daisuushii", "suukantsu"]
SpecialRule = Literal[
    "none", "exposed_terminals", "alice", "red_fives", "wareme", "two_han_minimum"
]
Ruling = Literal["none", "fine", "dead_hand", "chombo"]
Offence = Literal[
    "false_call",
    "false_win_shown",
    "false_win_spoken",
    "wrong_tile_count",
    "swap_call",
    "wrong_meld",
    "dead_hand_call",
    "dead_hand_win",
    "unplayable",
    "noten_riichi",
]
OFFENCES: tuple[Offence, ...] = get_args(Offence)
DICE_TOTALS = range(2, 13)

Score = Annotated[int, whole(1000, 200_000, 1000)]
Uma = Annotated[int, whole(-200, 200)]
Amount = Annotated[int, whole(0, 100)]


class Ruleset(StrictModel):
    length: Literal["east", "east_south"] = "east_south"
    start_score: Score = 25_000
    dealer_stays: Literal["tenpai", "win"] = "tenpai"
    dealer_stop: Literal["never", "choice", "automatic"] = "choice"
    stop_after_draw: StrictBool = False
    extra_round: StrictBool = False
    target_score: Score = 30_000
    bust: Literal["below_zero", "zero", "never"] = "below_zero"
    short_riichi: Literal["bust", "void", "allowed"] = "bust"

    return_score: Score = 30_000
    uma: tuple[Uma, Uma, Uma, Uma] = (10, 5, -5, -10)
    ties: Literal["seat", "share"] = "seat"
    leftover_sticks: Literal["first", "nobody"] = "first"
    rounding: Literal["five_down", "five_up", "drop_to_first", "drop_to_last", "tenths"] = (
        "five_down"
    )
    bust_bonus: Amount = 0

    minimum_han: Annotated[int, whole(1, 2)] = 1
    open_tanyao: StrictBool = True
    ippatsu: StrictBool = True
    ura_dora: StrictBool = True
    kan_dora: StrictBool = True
    red_fives: StrictBool = False
    kiriage: StrictBool = True
    double_wind_fu: Annotated[int, whole(2, 4, 2)] = 2
    rinshan_fu: StrictBool = True
    renhou: Literal["none", "mangan", "baiman", "yakuman"] = "baiman"
    local_yaku: SetOf[LocalYaku] = ()

    counted_yakuman: StrictBool = True
    yakuman_stack: StrictBool = True
    double_yakuman: SetOf[DoubleYakuman] = ()
    ryuuiisou_needs_dragon: StrictBool = False
    pao: SetOf[PaoYakuman] = ("daisangen", "daisuushii", "suukantsu")
    pao_scope: Literal["hand", "yakuman"] = "hand"
    pao_honba: Literal["discarder", "liable"] = "discarder"

    honba_value: Annotated[int, whole(0, 3000, 300)] = 300
    max_winners: Annotated[int, whole(1, 3)] = 1
    multiple_ron_honba: Literal["all", "nearest"] = "all"
    multiple_ron_sticks: Literal["nearest", "own"] = "nearest"

    noten_total: Annotated[int, whole(0, 12_000, 600)] = 3000
    nagashi: Literal["none", "win", "draw"] = "win"
    aborts: SetOf[Abort] = ()
    abort_deal: Literal["passes", "stays"] = "passes"

    chombo: Literal["flat", "mangan", "penalty"] = "flat"
    chombo_payment: Annotated[int, whole(100, 32_000, 100)] = 4000
    chombo_penalty: Amount = 20
    chombo_honba: StrictBool = True
    chombo_returns_riichi: StrictBool = True
    offence_false_call: Ruling = "fine"
    offence_false_win_shown: Ruling = "chombo"
    offence_false_win_spoken: Ruling = "dead_hand"
    offence_wrong_tile_count: Ruling = "dead_hand"
    offence_swap_call: Ruling = "dead_hand"
    offence_wrong_meld: Ruling = "dead_hand"
    offence_dead_hand_call: Ruling = "fine"
    offence_dead_hand_win: Ruling = "chombo"
    offence_unplayable: Ruling = "chombo"
    offence_noten_riichi: Ruling = "chombo"

    chips: StrictBool = False
    chip_ippatsu: Amount = 1
    chip_red: Amount = 1
    chip_ura: Amount = 1
    chip_all_star: Amount = 5
    chip_yakuman_ron: Amount = 12
    chip_yakuman_tsumo: Amount = 6

    dice_2: SpecialRule = "none"
    dice_3: SpecialRule = "exposed_terminals"
    dice_4: SpecialRule = "none"
    dice_5: SpecialRule = "alice"
    dice_6: SpecialRule = "none"
    dice_7: SpecialRule = "red_fives"
    dice_8: SpecialRule = "none"
    dice_9: SpecialRule = "wareme"
    dice_10: SpecialRule = "none"
    dice_11: SpecialRule = "two_han_minimum"
    dice_12: SpecialRule = "none"

    @property
    def last_round(self) -> int:
        """The last scheduled deal, counted from East 1 as 0."""
        return 3 if self.length == "east" else 7

    @property
    def final_round(self) -> int:
        """The deal after which no game goes on."""
        return self.last_round + 4 * self.extra_round

    @property
    def dice_map(self) -> dict[int, SpecialRule]:
        """The dice totals that pick a special rule."""
        rules = {total: getattr(self, f"dice_{total}") for total in DICE_TOTALS}
        return {total: rule for total, rule in rules.items() if rule != "none"}

    @property
    def rulings(self) -> dict[Offence, Ruling]:
        return {offence: getattr(self, f"offence_{offence}") for offence in OFFENCES}

    def overridden(self, overrides: Mapping[str, object]) -> Self:
        if not isinstance(overrides, Mapping):
            return self.parse(overrides)
        return self.parse({**vars(self), **overrides}) if overrides else self

    @model_validator(mode="after")
    def _refuse_contradictions(self) -> Self:
        for field, found, template in self._contradictions():
            if found:
                raise Refusal("contradiction", template, field=field)
        return self

    def _contradictions(self) -> Iterator[tuple[str, bool, str]]:
        yield (
            "return_score",
            self.return_score < self.start_score,
            gettext_noop("The return score cannot be below the starting score."),
        )
        yield "uma", sum(self.uma) != 0, gettext_noop("The uma must add up to zero.")
        yield (
            "uma",
            list(self.uma) != sorted(self.uma, reverse=True),
            gettext_noop("A lower place cannot get more uma than a higher one."),
        )
        yield (
            "short_riichi",
            self.bust == "never" and self.short_riichi == "bust",
            gettext_noop("A riichi under 1,000 cannot bust a player when nobody busts."),
        )
        yield (
            "bust_bonus",
            self.bust == "never" and self.bust_bonus > 0,
            gettext_noop("There can be no bust bonus when nobody busts."),
        )
        yield (
            "aborts",
            self.max_winners == 3 and "triple_ron" in self.aborts,
            gettext_noop("Three rons cannot both win and abort the hand."),
        )
