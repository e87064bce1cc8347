"""The rule sets that an event can start from."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import get_args

from tournament.refusal import gettext_noop
from tournament.rules.ruleset import OFFENCES, Abort, DoubleYakuman, LocalYaku, Ruleset
from tournament.rules.wording import conduct, notes


@dataclass(frozen=True)
class Preset:
    title: str
    rules: Ruleset
    assumed: frozenset[str]  # settings on which the source is silent, unclear or unconfirmed
    notes: tuple[str, ...] = notes.SECOND_HAND  # assumptions that are not a setting
    conduct: tuple[str, ...] = conduct.COMMON  # rules for the table that need no computation


def _names(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


_MARATHON = Ruleset()
_SENDAI = _MARATHON.overridden(
    {
        "uma": (20, 10, -10, -20),
        "red_fives": True,
        "kiriage": False,
        "double_wind_fu": 4,
        "max_winners": 3,
        "aborts": ("nine_terminals", "four_winds", "four_kans"),
        "chombo": "mangan",
        "chombo_honba": False,
        "short_riichi": "void",
        "renhou": "none",
        "double_yakuman": get_args(DoubleYakuman),
        "local_yaku": get_args(LocalYaku),
        "chips": True,
    }
)
_TENHOU = _SENDAI.overridden(
    {
        "rounding": "tenths",
        "dealer_stop": "automatic",
        "stop_after_draw": True,
        "extra_round": True,
        "max_winners": 2,
        "multiple_ron_honba": "nearest",
        "aborts": get_args(Abort),
        "abort_deal": "stays",
        "pao": ("daisangen", "daisuushii"),
        "pao_honba": "liable",
        "nagashi": "draw",
        "double_yakuman": (),
        "local_yaku": (),
        "chips": False,
    }
)
_M_LEAGUE = _MARATHON.overridden(
    {
        "rounding": "tenths",
        "uma": (30, 10, -10, -30),
        "ties": "share",
        "dealer_stop": "never",
        "bust": "never",
        "short_riichi": "allowed",
        "red_fives": True,
        "counted_yakuman": False,
        "pao_scope": "yakuman",
        "pao_honba": "liable",
        "chombo": "penalty",
        "chombo_honba": False,
        "nagashi": "none",
        "renhou": "none",
    }
)
_WRC = _M_LEAGUE.overridden(
    {
        "start_score": 30_000,
        "uma": (15, 5, -5, -15),
        "leftover_sticks": "nobody",
        "red_fives": False,
        "counted_yakuman": True,
        "chombo_penalty": 30,
        "renhou": "mangan",
    }
)
_EMA = _WRC.overridden(
    {
        "leftover_sticks": "first",
        "counted_yakuman": False,
        "yakuman_stack": False,
        "max_winners": 3,
        "multiple_ron_sticks": "own",
        "pao": ("daisangen", "daisuushii"),
        "pao_scope": "hand",
        "pao_honba": "discarder",
        "chombo_penalty": 20,
    }
)

_HOUSE_ASSUMED = "rinshan_fu ryuuiisou_needs_dragon stop_after_draw pao_scope pao_honba"
# These presets borrow the house rulings, because their own were not consulted.
_BORROWED = " ".join(f"offence_{offence}" for offence in OFFENCES)

PRESETS: Mapping[str, Preset] = MappingProxyType(
    {
        "marathon": Preset(
            gettext_noop("24-hour marathon"),
            _MARATHON,
            _names(
                _HOUSE_ASSUMED,
                "honba_value chombo_returns_riichi offence_swap_call offence_wrong_meld",
                "offence_dead_hand_call offence_dead_hand_win offence_unplayable",
            ),
            notes.MARATHON,
            conduct.MARATHON,
        ),
        "sendai": Preset(
            gettext_noop("Sendai house rules"),
            _SENDAI,
            _names(
                _HOUSE_ASSUMED,
                "ties kiriage double_wind_fu dealer_stop leftover_sticks renhou kan_dora",
                "bust_bonus chip_all_star chip_yakuman_ron chip_yakuman_tsumo",
            ),
            notes.SENDAI,
            conduct.SENDAI,
        ),
        "tenhou": Preset(
            gettext_noop("Tenhou (online rules)"),
            _TENHOU,
            _names(_BORROWED, "chombo chombo_honba chombo_returns_riichi renhou"),
        ),
        "m-league": Preset(gettext_noop("M-League"), _M_LEAGUE, _names(_BORROWED, "renhou")),
        "ema-2025": Preset(
            gettext_noop("EMA 2025"),
            _EMA,
            _names(
                _BORROWED,
                "leftover_sticks max_winners multiple_ron_honba multiple_ron_sticks aborts",
                "pao pao_honba nagashi",
            ),
        ),
        "wrc-2025": Preset(
            gettext_noop("WRC 2025"),
            _WRC,
            _names(_BORROWED, "yakuman_stack double_wind_fu pao pao_scope pao_honba renhou"),
        ),
    }
)
