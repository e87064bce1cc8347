"""What a rule sheet says for each value of a setting. A value that needs no word has none.

A sentence may name any setting, and `oka`. Offences and dice are tables on the sheet instead.
"""

from tournament.refusal import gettext_noop
from tournament.rules.wording.sentences import game, table, wins

SENTENCES = {**game.SENTENCES, **wins.SENTENCES, **table.SENTENCES}

# By group: what no setting changes.
FIXED = {
    "hands": gettext_noop("Pinfu by tsumo is 20 fu, and seven pairs is 2 han 25 fu."),
    "wins": gettext_noop(
        "A dealer's win or a draw adds a honba. They are cleared when only non-dealers win."
    ),
}
LOCAL_YAKU = {
    "sanrenkou": gettext_noop(
        "Sanrenkou, 2 han open or closed: three triplets or kans of consecutive numbers in "
        "one suit."
    ),
    "suurenkou": gettext_noop(
        "Suurenkou, a yakuman open or closed: four triplets or kans of consecutive numbers "
        "in one suit."
    ),
    "daisharin": gettext_noop(
        "Daisharin, a yakuman: a closed hand of pairs from 2 to 8 in circles."
    ),
    "shiisanpuuta": gettext_noop(
        "Shiisanpuuta, a yakuman: on the first draw with no call made, exactly one pair and"
        " no two tiles that could join in a run."
    ),
    "paarenchan": gettext_noop(
        "Paarenchan, a yakuman: the dealer's eighth win in a row, whatever the honba. The "
        "hand still needs a yaku."
    ),
}
