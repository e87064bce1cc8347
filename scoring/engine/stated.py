"""A win as the table states it, without tiles: han and fu, yakuman, or the points called out."""

from functools import lru_cache

from scoring.engine.entries import MAX_HAN, Claim
from scoring.engine.value import (
    LIMIT_HAN,
    YAKUMAN,
    Context,
    Value,
    base_points,
    called_points,
    too_few_han,
    yakuman_paid,
)
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset

TABLE_FU = (20, 25, *range(30, 120, 10))
_THREE_KAN_FU = (120, 130, 140)
# The tallest stack is these three with all honours.
_STACKING_DOUBLES = {"suukantsu", "suuankou_tanki", "daisuushii"}


def fu_fits(han: int, fu: int, *, tsumo: bool, is_open: bool = False) -> bool:
    if fu == 20:
        return tsumo and han >= 2 and not is_open
    if fu == 25:
        return han >= 2 + tsumo and not is_open
    if fu == 110 and tsumo:
        return han >= 2  # that much fu without a closed ron takes a two-han shape
    return fu in TABLE_FU or (fu in _THREE_KAN_FU and han >= 4)


def most_yakuman(rules: Ruleset) -> int:
    return 4 + len(_STACKING_DOUBLES.intersection(rules.double_yakuman))


@lru_cache(maxsize=64)
def value_table(rules: Ruleset, tsumo: bool) -> tuple[Value, ...]:
    """Every value that a win can be given, by han and then fu, with the yakuman last."""
    below_limit = [
        Value(base=base_points(han, fu, rules), han=han, fu=fu)
        for han in range(1, LIMIT_HAN)
        for fu in TABLE_FU
        if fu_fits(han, fu, tsumo=tsumo)
    ]
    limits = [Value(base=base_points(han, 0, rules), han=han) for han in range(LIMIT_HAN, 14)]
    counts = range(1, yakuman_paid(most_yakuman(rules), rules) + 1)
    return (*below_limit, *limits, *(Value(base=YAKUMAN * n, yakuman=n) for n in counts))


def stated_value(claim: Claim, context: Context) -> Value:
    if claim.han:
        base, yakuman = _from_han(claim, claim.han, context), 0
    elif claim.called:
        base, yakuman = _from_call(claim, context)
    else:
        yakuman = _from_yakuman(claim.yakuman, context.rules)
        base = YAKUMAN * yakuman
    return Value(
        base=base,
        han=claim.han,
        fu=claim.fu,
        yakuman=yakuman,
        bonus=claim.bonus,
        open=claim.open,
        pao_yakuman=1 if yakuman and context.rules.pao else 0,
    )


def _from_han(claim: Claim, han: int, context: Context) -> int:
    if claim.fu is None:
        if han < LIMIT_HAN:
            raise Refusal("fu_needed", gettext_noop("A hand of under five han needs its fu."))
    elif not fu_fits(han, claim.fu, tsumo=context.tsumo, is_open=claim.open):
        raise Refusal(
            "impossible_value",
            gettext_noop("No hand won in this way has %(han)s han and %(fu)s fu."),
            han=han,
            fu=claim.fu,
        )
    _check_yaku(han, claim, context)
    return base_points(han, claim.fu or 0, context.rules)


def _from_call(claim: Claim, context: Context) -> tuple[int, int]:
    # Backwards, because the reading with the most han is the one most likely to be legal.
    for value in reversed(value_table(context.rules, context.tsumo)):
        if called_points(value.base, dealer=context.dealer, tsumo=context.tsumo) == claim.called:
            _check_yaku(value.han if value.han and value.han < 13 else MAX_HAN, claim, context)
            return value.base, value.yakuman
    raise Refusal(
        "impossible_points",
        gettext_noop("No hand pays this winner %(points)s before honba and wareme."),
        points="-".join(map(str, claim.called)),
    )


def _from_yakuman(count: int, rules: Ruleset) -> int:
    if count > most_yakuman(rules):
        raise Refusal(
            "impossible_value",
            gettext_noop("No hand is worth %(count)s yakuman under these rules."),
            count=count,
        )
    return yakuman_paid(count, rules)


def _check_yaku(han: int, claim: Claim, context: Context) -> None:
    if han - claim.bonus.han < context.minimum_han:
        raise too_few_han(han - claim.bonus.han)
