"""What a winning hand is worth: from han and fu to base points, and from those to payments."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.engine.entries import Bonus
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset

MANGAN = 2000
YAKUMAN = 8000
LIMIT_HAN = 5
_LIMITS = {MANGAN: "mangan", 3000: "haneman", 4000: "baiman", 6000: "sanbaiman"}


class Yaku(NamedTuple):
    code: str
    han: int = 0
    yakuman: int = 0


class Fu(NamedTuple):
    code: str
    fu: int


@dataclass(frozen=True, kw_only=True)
class Value:
    base: int  # what one non-dealer pays on a non-dealer's tsumo, before rounding
    han: int | None = None  # None for a yakuman, a nagashi or called points
    fu: int | None = None
    yakuman: int = 0  # 0 for a counted yakuman
    yaku: tuple[Yaku, ...] = ()  # the full list only when the tiles were given
    fu_parts: tuple[Fu, ...] = ()
    bonus: Bonus = Bonus()  # noqa: RUF009 (frozen)
    open: bool = False
    pao_yakuman: int = 0  # how many of the yakuman another player can be liable for

    @property
    def limit(self) -> str | None:
        if self.base >= YAKUMAN:
            return "yakuman" if self.yakuman else "counted_yakuman"
        return _LIMITS.get(self.base)


@dataclass(frozen=True)
class Context:
    """Everything around a winning hand that bears on its value."""

    rules: Ruleset
    seat_wind: int
    round_wind: int
    tsumo: bool
    riichi: bool = False
    special_rule: str | None = None

    @property
    def dealer(self) -> bool:
        return self.seat_wind == 0

    @property
    def reds_count(self) -> bool:
        return self.rules.red_fives or self.special_rule == "red_fives"

    @property
    def minimum_han(self) -> int:
        return minimum_han(self.rules, self.special_rule)


def minimum_han(rules: Ruleset, special_rule: str | None) -> int:
    return 2 if special_rule == "two_han_minimum" else rules.minimum_han


def base_points(han: int, fu: int, rules: Ruleset) -> int:
    if han >= 13 and rules.counted_yakuman:
        return YAKUMAN
    for least, base in ((11, 6000), (8, 4000), (6, 3000), (LIMIT_HAN, MANGAN)):
        if han >= least:
            return base
    base = fu << (han + 2)
    return MANGAN if base >= (1920 if rules.kiriage else MANGAN) else base


def yakuman_paid(count: int, rules: Ruleset) -> int:
    return count if rules.yakuman_stack else 1


def share(base: int, times: int) -> int:
    """One player's payment, rounded up to a hundred."""
    return -(-base * times // 100) * 100


def called_points(base: int, *, dealer: bool, tsumo: bool) -> tuple[int, ...]:
    if not tsumo:
        return (share(base, 6 if dealer else 4),)
    return (share(base, 2),) if dealer else (share(base, 1), share(base, 2))


def total_points(base: int, *, dealer: bool, tsumo: bool) -> int:
    called = called_points(base, dealer=dealer, tsumo=tsumo)
    return 2 * called[0] + called[-1] if tsumo else called[0]


def too_few_han(yaku_han: int) -> Refusal:
    if yaku_han <= 0:
        return Refusal(
            "no_yaku",
            gettext_noop("This hand has no yaku; dora do not count. If shown, it is a chombo."),
        )
    return Refusal(
        "two_han_minimum",
        gettext_noop("This hand needs two han of yaku, without dora. If shown, it is a chombo."),
    )
