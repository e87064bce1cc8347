"""Names of the things that both the settings and the engine refer to by code."""

from tournament.refusal import gettext_noop

ABORTS = {
    "nine_terminals": gettext_noop("Nine terminals"),
    "four_winds": gettext_noop("Four winds"),
    "four_kans": gettext_noop("Four kans"),
    "four_riichi": gettext_noop("Four riichi"),
    "triple_ron": gettext_noop("Triple ron"),
}

SPECIAL_RULES = {
    "none": gettext_noop("No special rule"),
    "exposed_terminals": gettext_noop("Exposed terminals"),
    "alice": gettext_noop("Alice"),
    "red_fives": gettext_noop("Red fives"),
    "wareme": gettext_noop("Wareme"),
    "two_han_minimum": gettext_noop("Two-han minimum"),
}

SPECIAL_RULE_EFFECTS = {
    "exposed_terminals": gettext_noop(
        "Everyone keeps the ones, nines and honours in their hand face up. Points are unchanged."
    ),
    "alice": gettext_noop(
        "After a riichi win, turn upper wall tiles one at a time, starting at the next "
        "kan dora, until one is not in the hand. Each match adds a han for every copy "
        "held."
    ),
    "red_fives": gettext_noop("Each red five adds a han, as a dora."),
    "wareme": gettext_noop(
        "A second roll picks whose wall is broken. That player pays double and is paid "
        "double on a win, honba included."
    ),
    "two_han_minimum": gettext_noop(
        "A win needs two han of yaku, not counting any dora. Showing a one-han hand is a chombo."
    ),
}

OFFENCE_NAMES = {
    "false_call": gettext_noop("False chi, pon or kan"),
    "false_win_shown": gettext_noop("False win, hand shown"),
    "false_win_spoken": gettext_noop("False win, only spoken"),
    "wrong_tile_count": gettext_noop("Too many or too few tiles"),
    "swap_call": gettext_noop("Swap-calling"),
    "wrong_meld": gettext_noop("Wrong tiles melded and not mended in time"),
    "dead_hand_call": gettext_noop("Call with a dead hand"),
    "dead_hand_win": gettext_noop("Win declared with a dead hand"),
    "unplayable": gettext_noop("Making the hand unplayable"),
    "noten_riichi": gettext_noop("Riichi without tenpai at a draw"),
}

RULINGS = {
    "none": gettext_noop("No penalty"),
    "fine": gettext_noop("1,000-point fine"),
    "dead_hand": gettext_noop("Dead hand"),
    "chombo": gettext_noop("Chombo"),
}

YAKU = {
    "riichi": gettext_noop("Riichi"),
    "double_riichi": gettext_noop("Double riichi"),
    "ippatsu": gettext_noop("Ippatsu"),
    "menzen_tsumo": gettext_noop("Menzen tsumo"),
    "pinfu": gettext_noop("Pinfu"),
    "tanyao": gettext_noop("Tanyao"),
    "iipeikou": gettext_noop("Iipeikou"),
    "seat_wind": gettext_noop("Seat wind"),
    "round_wind": gettext_noop("Round wind"),
    "haku": gettext_noop("White dragon"),
    "hatsu": gettext_noop("Green dragon"),
    "chun": gettext_noop("Red dragon"),
    "haitei": gettext_noop("Haitei"),
    "houtei": gettext_noop("Houtei"),
    "rinshan": gettext_noop("Rinshan kaihou"),
    "chankan": gettext_noop("Chankan"),
    "chiitoitsu": gettext_noop("Chiitoitsu"),
    "toitoi": gettext_noop("Toitoi"),
    "sanankou": gettext_noop("Sanankou"),
    "sankantsu": gettext_noop("Sankantsu"),
    "sanshoku": gettext_noop("Sanshoku doujun"),
    "sanshoku_doukou": gettext_noop("Sanshoku doukou"),
    "ittsu": gettext_noop("Ittsu"),
    "chanta": gettext_noop("Chanta"),
    "shousangen": gettext_noop("Shousangen"),
    "honroutou": gettext_noop("Honroutou"),
    "sanrenkou": gettext_noop("Sanrenkou"),
    "ryanpeikou": gettext_noop("Ryanpeikou"),
    "honitsu": gettext_noop("Honitsu"),
    "junchan": gettext_noop("Junchan"),
    "chinitsu": gettext_noop("Chinitsu"),
    "nagashi": gettext_noop("Nagashi mangan"),
    "renhou": gettext_noop("Renhou"),
    "tenhou": gettext_noop("Tenhou"),
    "chiihou": gettext_noop("Chiihou"),
    "kokushi": gettext_noop("Kokushi musou"),
    "kokushi_13": gettext_noop("Kokushi musou, 13-sided wait"),
    "suuankou": gettext_noop("Suuankou"),
    "suuankou_tanki": gettext_noop("Suuankou tanki"),
    "chuuren": gettext_noop("Chuuren poutou"),
    "chuuren_9": gettext_noop("Chuuren poutou, 9-sided wait"),
    "ryuuiisou": gettext_noop("Ryuuiisou"),
    "daisangen": gettext_noop("Daisangen"),
    "tsuuiisou": gettext_noop("Tsuuiisou"),
    "shousuushii": gettext_noop("Shousuushii"),
    "daisuushii": gettext_noop("Daisuushii"),
    "chinroutou": gettext_noop("Chinroutou"),
    "suukantsu": gettext_noop("Suukantsu"),
    "suurenkou": gettext_noop("Suurenkou"),
    "daisharin": gettext_noop("Daisharin"),
    "shiisanpuuta": gettext_noop("Shiisanpuuta"),
    "paarenchan": gettext_noop("Paarenchan"),
    "dora": gettext_noop("Dora"),
    "ura": gettext_noop("Ura dora"),
    "red": gettext_noop("Red fives"),
    "alice": gettext_noop("Alice"),
}
