"""The settings that value and pay a win."""

from tournament.refusal import gettext_noop
from tournament.rules.names import YAKU
from tournament.rules.wording import Words

HANDS = {
    "minimum_han": Words(
        gettext_noop("Han needed to win"),
        gettext_noop("The han of yaku that every win needs. Dora do not count."),
        {1: gettext_noop("One han"), 2: gettext_noop("Two han")},
    ),
    "open_tanyao": Words(
        gettext_noop("Open tanyao"), gettext_noop("All simples counts in a hand with calls.")
    ),
    "ippatsu": Words(
        gettext_noop("Ippatsu"),
        gettext_noop("One han for winning within an uninterrupted turn of declaring riichi."),
    ),
    "ura_dora": Words(
        gettext_noop("Ura dora"),
        gettext_noop("A riichi winner also counts the tiles under the indicators."),
    ),
    "kan_dora": Words(gettext_noop("Kan dora"), gettext_noop("Each kan turns another indicator.")),
    "red_fives": Words(
        gettext_noop("Red fives"),
        gettext_noop("One five of each suit is red, and is a dora in every hand."),
    ),
    "kiriage": Words(
        gettext_noop("Round up to mangan"),
        gettext_noop("4 han 30 fu and 3 han 60 fu pay a mangan instead of 7,700 or 11,600."),
    ),
    "double_wind_fu": Words(
        gettext_noop("Pair of the double wind"),
        gettext_noop("The fu for a pair that is both seat wind and round wind."),
        {2: gettext_noop("2 fu"), 4: gettext_noop("4 fu")},
    ),
    "rinshan_fu": Words(
        gettext_noop("Tsumo fu on rinshan"),
        gettext_noop("A win on the replacement tile earns the 2 fu for tsumo."),
    ),
    "renhou": Words(
        gettext_noop("Renhou"),
        gettext_noop(
            "A non-dealer's ron before their first draw, with no call made. A hand worth more"
            " keeps its own value."
        ),
        {
            "none": gettext_noop("Not a yaku"),
            "mangan": gettext_noop("Mangan"),
            "baiman": gettext_noop("Baiman"),
            "yakuman": gettext_noop("Yakuman"),
        },
    ),
    "local_yaku": Words(
        gettext_noop("Local yaku"),
        gettext_noop(
            "Sanrenkou, three triplets of consecutive numbers, is 2 han. The rest are "
            "yakuman: suurenkou, four such; daisharin, closed pairs of 2 to 8 in circles; "
            "shiisanpuuta, one pair and nothing connected on the first draw; paarenchan, the "
            "dealer's eighth win running."
        ),
        YAKU,
    ),
}

YAKUMAN = {
    "counted_yakuman": Words(
        gettext_noop("Counted yakuman"),
        gettext_noop("Thirteen han or more is one yakuman. Otherwise it stays a sanbaiman."),
    ),
    "yakuman_stack": Words(
        gettext_noop("Yakuman add up"),
        gettext_noop(
            "Several yakuman in one hand are all paid. Otherwise no hand pays more than one."
        ),
    ),
    "double_yakuman": Words(
        gettext_noop("Double yakuman"),
        gettext_noop(
            "Hands that count as two yakuman alone. The 13-sided and 9-sided waits are single"
            " in furiten."
        ),
        YAKU,
    ),
    "ryuuiisou_needs_dragon": Words(
        gettext_noop("Ryuuiisou needs the green dragon"),
        gettext_noop("Without it, green bamboo alone is enough."),
    ),
    "pao": Words(
        gettext_noop("Pao"),
        gettext_noop(
            "Whoever feeds the last set of one of these pays for all of a tsumo, and half of "
            "another player's deal-in."
        ),
        YAKU,
    ),
    "pao_scope": Words(
        gettext_noop("What pao covers"),
        gettext_noop("Matters when the hand has more than one yakuman."),
        {"hand": gettext_noop("The whole hand"), "yakuman": gettext_noop("That yakuman only")},
    ),
    "pao_honba": Words(
        gettext_noop("Honba under pao"),
        gettext_noop("Who pays the honba on a ron. On a tsumo the liable player does."),
        {
            "discarder": gettext_noop("The player who dealt in"),
            "liable": gettext_noop("The liable player"),
        },
    ),
}

WINS = {
    "honba_value": Words(
        gettext_noop("Value of a honba"),
        gettext_noop("Added to a win for each honba. On a tsumo the three share it."),
    ),
    "max_winners": Words(
        gettext_noop("Several rons on one tile"),
        gettext_noop("Nearest means first in turn order after the player who dealt in."),
        {
            1: gettext_noop("Only the nearest wins"),
            2: gettext_noop("Two can win"),
            3: gettext_noop("Three can win"),
        },
    ),
    "multiple_ron_honba": Words(
        gettext_noop("Honba with several rons"),
        gettext_noop("Which of the winners are paid the honba."),
        {"all": gettext_noop("Every winner"), "nearest": gettext_noop("The nearest winner")},
    ),
    "multiple_ron_sticks": Words(
        gettext_noop("Sticks with several rons"),
        gettext_noop("Which of the winners take the sticks on the table."),
        {
            "nearest": gettext_noop("All to the nearest winner"),
            "own": gettext_noop("Winners take back their own, the rest to the nearest"),
        },
    ),
}
