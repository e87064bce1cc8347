"""Of all the ways to read a winning hand, the one that pays most."""

from collections.abc import Iterator

from scoring.engine.entries import Tiles
from scoring.engine.tiles import yaku as find
from scoring.engine.tiles.held import Held, read_tiles
from scoring.engine.tiles.notation import EAST, KINDS, WHITE
from scoring.engine.tiles.readings import Reading, readings
from scoring.engine.value import (
    YAKUMAN,
    Context,
    Value,
    Yaku,
    base_points,
    too_few_han,
    yakuman_paid,
)
from tournament.refusal import Refusal, gettext_noop

_RENHOU_HAN = {"mangan": 5, "baiman": 8}
_PAO_TILES = {
    "daisangen": range(WHITE, KINDS),
    "daisuushii": range(EAST, WHITE),
    "suukantsu": range(KINDS),
}


def best_value(tiles: Tiles, situation: tuple[str, ...], context: Context) -> Value:
    held = read_tiles(tiles, situation, context)
    values = list(_values(held, situation, context))
    first_turn, rules = "first_turn" in situation, context.rules
    if values and first_turn and not context.tsumo and (han := _RENHOU_HAN.get(rules.renhou)):
        renhou = (Yaku("renhou", han),)
        values.append(
            Value(base=base_points(han, 0, rules), han=han, yaku=renhou, bonus=held.bonus)
        )
    if not values:
        local = first_turn and context.tsumo and "shiisanpuuta" in rules.local_yaku
        if local and find.is_shiisanpuuta(held):
            return _yakuman(["shiisanpuuta"], held, context)
        raise Refusal("incomplete_hand", gettext_noop("These tiles do not make a winning hand."))
    legal = [value for value in values if value.yakuman or _yaku_han(value) >= context.minimum_han]
    if not legal:
        raise too_few_han(max(map(_yaku_han, values)))
    return max(legal, key=lambda value: (value.base, value.yakuman, value.han or 0, value.fu or 0))


def _values(held: Held, situation: tuple[str, ...], context: Context) -> Iterator[Value]:
    furiten = "furiten" in situation
    blessing = _blessing(context) if "first_turn" in situation else []
    circumstances = list(find.situation_yaku(situation, held, context))
    tsumo_fu = context.rules.rinshan_fu or "rinshan" not in situation
    if orphans := find.kokushi(held, furiten):
        yield _yakuman([*blessing, orphans], held, context)
    for reading in readings(held, context, tsumo_fu=tsumo_fu):
        if codes := [*blessing, *find.shape_yakuman(reading, held, furiten, context)]:
            yield _yakuman(codes, held, context)
        else:
            yield _counted(reading, circumstances, held, context)


def _blessing(context: Context) -> list[str]:
    if context.tsumo:
        return ["tenhou" if context.dealer else "chiihou"]
    return ["renhou"] if context.rules.renhou == "yakuman" else []


def _counted(reading: Reading, circumstances: list[Yaku], held: Held, context: Context) -> Value:
    bonus = [Yaku(code, han) for code, han in vars(held.bonus).items() if han]
    yaku = (*circumstances, *find.shape_yaku(reading, held, context), *bonus)
    han = sum([each.han for each in yaku])
    fu = 25 if reading.seven_pairs else -(-sum([part.fu for part in reading.fu_parts]) // 10) * 10
    return Value(
        base=base_points(han, fu, context.rules),
        han=han,
        fu=fu,
        yaku=yaku,
        fu_parts=reading.fu_parts,
        bonus=held.bonus,
        open=held.open,
    )


def _yakuman(codes: list[str], held: Held, context: Context) -> Value:
    rules = context.rules
    yaku = tuple(Yaku(code, yakuman=2 if code in rules.double_yakuman else 1) for code in codes)
    count = yakuman_paid(sum(each.yakuman for each in yaku), rules)
    fed = [kinds[0] for kind, kinds in held.melds if kind != "closed_kan"]
    under_pao = [
        each.yakuman
        for each in yaku
        if each.code in rules.pao and any(kind in _PAO_TILES[each.code] for kind in fed)
    ]
    return Value(
        base=YAKUMAN * count,
        yakuman=count,
        yaku=yaku,
        bonus=held.bonus,
        open=held.open,
        pao_yakuman=max(under_pao, default=0),
    )


def _yaku_han(value: Value) -> int:
    return sum([each.han for each in value.yaku if each.code not in vars(value.bonus)])
