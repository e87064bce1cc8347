"""The yaku that a rule set recognises, by value."""

from django.utils.translation import gettext as _

from tournament.rules import Ruleset
from tournament.rules.names import YAKU

ORDINARY = {
    1: "riichi ippatsu menzen_tsumo pinfu tanyao iipeikou seat_wind round_wind haku hatsu chun "
    "haitei houtei rinshan chankan",
    2: "double_riichi chiitoitsu toitoi sanankou sankantsu sanshoku_doukou shousangen honroutou "
    "sanshoku ittsu chanta sanrenkou",
    3: "ryanpeikou honitsu junchan",
    6: "chinitsu",
}
YAKUMAN = (
    "tenhou chiihou kokushi suuankou chuuren ryuuiisou daisangen tsuuiisou shousuushii daisuushii "
    "chinroutou suukantsu suurenkou daisharin shiisanpuuta paarenchan"
)
LOCAL = {"sanrenkou", "suurenkou", "daisharin", "shiisanpuuta", "paarenchan"}
LESS_WHEN_OPEN = {"sanshoku", "ittsu", "chanta", "honitsu", "junchan", "chinitsu"}
CLOSED_ONLY = {
    *("riichi", "ippatsu", "menzen_tsumo", "pinfu", "iipeikou", "double_riichi", "chiitoitsu"),
    *("ryanpeikou", "tenhou", "chiihou", "kokushi", "kokushi_13", "suuankou", "suuankou_tanki"),
    *("chuuren", "chuuren_9", "daisharin", "shiisanpuuta"),
}


def yaku_rows(rules: Ruleset) -> list[tuple[str, list[str]]]:
    """Each value with its yaku, marked ° if closed only and * if a han less when open."""
    absent = LOCAL.difference(rules.local_yaku) | (set() if rules.ippatsu else {"ippatsu"})
    doubles = list(rules.double_yakuman) if rules.yakuman_stack else []
    rows = {_("%(han)s han") % {"han": han}: codes.split() for han, codes in ORDINARY.items()}
    rows[_("Yakuman")] = [code for code in YAKUMAN.split() if code not in doubles]
    rows[_("Double yakuman")] = [*doubles]
    closed = CLOSED_ONLY | (set() if rules.open_tanyao else {"tanyao"})
    marks = dict.fromkeys(closed, "°") | dict.fromkeys(LESS_WHEN_OPEN, "*")
    return [
        (value, [_(YAKU[code]) + marks.get(code, "") for code in codes if code not in absent])
        for value, codes in rows.items()
        if codes
    ]
