"""One winner's hand: is it possible here, what is it worth, and what chips does it earn?"""

from dataclasses import replace

from scoring.engine.checks import check_claim
from scoring.engine.entries import Win
from scoring.engine.stated import stated_value
from scoring.engine.step import ScoredWin
from scoring.engine.value import (
    MANGAN,
    YAKUMAN,
    Context,
    Value,
    Yaku,
    called_points,
    total_points,
    yakuman_paid,
)
from tournament.refusal import Refusal, gettext_noop
lazy from scoring.engine.tiles.best import best_value  # most servers never see tiles

_NAGASHI = Value(base=MANGAN, yaku=(Yaku("nagashi"),))
_SHIISANPUUTA = Yaku("shiisanpuuta", yakuman=1)


def score_win(win: Win, context: Context, *, paarenchan: bool) -> ScoredWin:
    check_claim(win, context)
    if win.tiles:
        value = best_value(win.tiles, win.situation, context)
    else:
        value = stated_value(win, context)
    if win.liable is not None and not value.pao_yakuman:
        raise Refusal("no_pao", gettext_noop("Nobody can be liable (pao) for this hand."))
    if paarenchan:
        # Points called out at the table already include it, and shiisanpuuta adds to nothing.
        included = bool(win.called) or _SHIISANPUUTA in value.yaku
        value = _with_paarenchan(value, context, included=included)
    ippatsu = "ippatsu" in win.situation
    return _scored(value, context, win.winner, win.discarder, win.liable, ippatsu)


def score_nagashi(seat: int, context: Context, *, paarenchan: bool) -> ScoredWin:
    value = _with_paarenchan(_NAGASHI, context, included=False) if paarenchan else _NAGASHI
    return _scored(value, context, seat, None, None, ippatsu=False)


def _with_paarenchan(value: Value, context: Context, *, included: bool) -> Value:
    count = max(value.yakuman, 1) if included else yakuman_paid(value.yakuman + 1, context.rules)
    yaku = (*value.yaku, Yaku("paarenchan", yakuman=1))
    return replace(value, base=YAKUMAN * count, yakuman=count, yaku=yaku)


def _scored(
    value: Value,
    context: Context,
    winner: int,
    discarder: int | None,
    liable: int | None,
    ippatsu: bool,
) -> ScoredWin:
    dealer, tsumo = context.dealer, context.tsumo
    return ScoredWin(
        **vars(value),
        winner=winner,
        discarder=discarder,
        liable=liable,
        value=total_points(value.base, dealer=dealer, tsumo=tsumo),
        called=called_points(value.base, dealer=dealer, tsumo=tsumo),
        chips=_chips_each(value, context, ippatsu) * (3 if tsumo else 1),
    )


def _chips_each(value: Value, context: Context, ippatsu: bool) -> int:
    rules = context.rules
    if not rules.chips:
        return 0
    reds = value.bonus.red * rules.chip_red
    if value.bonus.red >= 3 and not value.open:
        reds = max(reds, rules.chip_all_star)
    per_yakuman = rules.chip_yakuman_tsumo if context.tsumo else rules.chip_yakuman_ron
    return (
        reds
        + ippatsu * rules.chip_ippatsu
        + value.bonus.ura * rules.chip_ura
        + value.base // YAKUMAN * per_yakuman
    )
