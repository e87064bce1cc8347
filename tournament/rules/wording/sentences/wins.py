"""Valuing and paying a win."""

from tournament.refusal import gettext_noop
from tournament.rules.wording import OTHERWISE, Sentences

SENTENCES: Sentences = {
    "minimum_han": {
        1: gettext_noop("A win needs one han of yaku. Dora are not yaku."),
        2: gettext_noop("A win needs two han of yaku. Dora are not yaku."),
    },
    "open_tanyao": {
        True: gettext_noop("Tanyao counts in an open hand."),
        False: gettext_noop("Tanyao needs a closed hand."),
    },
    "ippatsu": {True: gettext_noop("Ippatsu counts."), False: gettext_noop("There is no ippatsu.")},
    "ura_dora": {
        True: gettext_noop("A riichi win counts the ura dora under every indicator."),
        False: gettext_noop("There are no ura dora."),
    },
    "kan_dora": {
        True: gettext_noop("Each kan adds a dora indicator."),
        False: gettext_noop("A kan adds no dora."),
    },
    "red_fives": {
        True: gettext_noop("Each suit has one red five, which is a dora."),
        False: gettext_noop("Red fives are not dora under the normal rules."),
    },
    "kiriage": {
        True: gettext_noop("4 han 30 fu and 3 han 60 fu are rounded up to a mangan."),
        False: gettext_noop("4 han 30 fu and 3 han 60 fu pay 7,700, or 11,600 to the dealer."),
    },
    "double_wind_fu": {
        OTHERWISE: gettext_noop(
            "A pair that is both seat wind and round wind is worth %(double_wind_fu)s."
        )
    },
    "rinshan_fu": {
        True: gettext_noop("A win on a kan's replacement tile earns the 2 fu for tsumo."),
        False: gettext_noop("A win on a kan's replacement tile earns no fu for tsumo."),
    },
    "renhou": {
        "none": gettext_noop("Renhou is not a yaku."),
        "mangan": gettext_noop("Renhou is a mangan."),
        "baiman": gettext_noop("Renhou is a baiman."),
        "yakuman": gettext_noop("Renhou is a yakuman."),
    },
    "local_yaku": {(): gettext_noop("No local yaku count, such as sanrenkou or shiisanpuuta.")},
    "counted_yakuman": {
        True: gettext_noop("13 han or more is one yakuman."),
        False: gettext_noop("13 han or more is still a sanbaiman."),
    },
    "yakuman_stack": {
        True: gettext_noop("Different yakuman in one hand add up."),
        False: gettext_noop("No hand pays more than one yakuman."),
    },
    "double_yakuman": {
        (): gettext_noop("No single yaku is a double yakuman."),
        OTHERWISE: gettext_noop(
            "These are double yakuman: %(double_yakuman)s. A 13-sided or 9-sided wait in "
            "furiten is single."
        ),
    },
    "ryuuiisou_needs_dragon": {
        True: gettext_noop("Ryuuiisou needs the green dragon."),
        False: gettext_noop("Ryuuiisou does not need the green dragon."),
    },
    "pao": {
        (): gettext_noop("There is no pao."),
        OTHERWISE: gettext_noop(
            "Pao falls on whoever feeds the set that makes one of these certain, and in no "
            "other case: %(pao)s. That player pays all of a tsumo, and half of another player's"
            " deal-in."
        ),
    },
    "pao_scope": {
        "hand": gettext_noop("With several yakuman, pao covers the whole hand."),
        "yakuman": gettext_noop("With several yakuman, pao covers only the one that was fed."),
    },
    "pao_honba": {
        "discarder": gettext_noop("On a ron under pao, the player who dealt in pays the honba."),
        "liable": gettext_noop("On a ron under pao, the liable player pays the honba."),
    },
    "honba_value": {
        0: gettext_noop("A honba adds nothing to a win."),
        OTHERWISE: gettext_noop(
            "Each honba adds %(honba_value)s to a win, split three ways on a tsumo."
        ),
    },
    "max_winners": {
        1: gettext_noop(
            "When several players ron one tile, only the first in turn order after the "
            "discarder wins."
        ),
        2: gettext_noop("Two players may ron one tile. The dealer stays if among them."),
        3: gettext_noop("Two or three players may ron one tile. The dealer stays if among them."),
    },
    "multiple_ron_honba": {
        "all": gettext_noop("Every one of those winners is paid the honba."),
        "nearest": gettext_noop(
            "Only the first of them in turn order after the discarder is paid the honba."
        ),
    },
    "multiple_ron_sticks": {
        "nearest": gettext_noop(
            "All sticks go to the first winner in turn order after the discarder."
        ),
        "own": gettext_noop(
            "Winners take back their own riichi sticks. The rest go to the first winner in turn"
            " order after the discarder."
        ),
    },
}
