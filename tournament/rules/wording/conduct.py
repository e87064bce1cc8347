"""Rules for the table that need no computation, summarised from each preset's rulebook."""

from tournament.refusal import gettext_noop
from tournament.rules.wording import Remark

COMMON = (
    gettext_noop("A player in furiten may win only by tsumo."),
    gettext_noop("A riichi costs no stick when its declaring tile deals in."),
    gettext_noop("Four of one tile are never two of seven pairs."),
    Remark(
        gettext_noop(
            "Alice tiles are turned counter-clockwise along the wall, and turning stops when "
            "its upper row runs out."
        ),
        "alice",
    ),
    Remark(
        gettext_noop(
            "The second roll for wareme counts from the dealer: 5 or 9 is the dealer, and 6 "
            "the next seat."
        ),
        "wareme",
    ),
)

_HOUSE = (
    *COMMON,
    gettext_noop("A yaku need not be certain until the winning tile (atozuke)."),
    gettext_noop("A hand that is one tile from complete is tenpai at a draw, even with no yaku."),
    gettext_noop("Riichi may be declared in furiten. There is no open riichi."),
    gettext_noop("A win with no yaku, or a ron in furiten, is a false win."),
    Remark(
        gettext_noop(
            "After a call, a player may not discard a tile that would have made the same set."
        ),
        lambda rules: rules.offence_swap_call != "none",
    ),
    Remark(
        gettext_noop("A player's own calls do not spoil their nagashi mangan."),
        lambda rules: rules.nagashi != "none",
    ),
)

MARATHON = (
    *_HOUSE,
    gettext_noop(
        "When calls coincide, kan beats pon and pon beats chi, unless the stronger call "
        "was plainly late."
    ),
    Remark(
        gettext_noop(
            "For every kan: call it, show the tiles, draw the replacement, turn the new "
            "indicator, then discard. A robbed kan therefore adds no dora."
        ),
        lambda rules: rules.kan_dora,
    ),
    gettext_noop(
        "In riichi, a kan must use the tile just drawn, leave the wait unchanged, and use"
        " no tile that could be read as part of a run."
    ),
    gettext_noop("Passing up a chance to rob a kan makes the player furiten."),
    gettext_noop("Riichi needs at least one draw of the player's own left in the wall."),
    gettext_noop("Kokushi musou has no privileges: it cannot ron in furiten or rob a closed kan."),
    gettext_noop("A ron on the discard after a kan earns no extra yaku. There is no yakitori."),
    gettext_noop("A table may agree its own rate and side bets, but may not change the rules."),
)

SENDAI = (
    *_HOUSE,
    gettext_noop(
        "The first call spoken stands. When two are spoken together, pon or kan beats chi."
    ),
    gettext_noop("A player in riichi may let a winning tile pass and still win by tsumo."),
    gettext_noop(
        "If its declaring tile was not called, a riichi can be withdrawn freely until the"
        " next player discards. After that, withdrawing makes the hand dead, and once the"
        " player touches their next draw it is too late."
    ),
    gettext_noop("A discard can never be taken back."),
    gettext_noop("Seven pairs of honours is a single yakuman."),
    gettext_noop(
        "A wrong meld can be mended from the hand and the called tile until the player "
        "touches their next draw."
    ),
    gettext_noop("A dead hand may not win or make any call, not even a closed kan."),
    gettext_noop("Feeding an open kan brings no liability for a rinshan win."),
    Remark(
        gettext_noop("Four kans abort the hand only when more than one player made them."),
        lambda rules: "four_kans" in rules.aborts,
    ),
    Remark(
        gettext_noop("Fourteen unconnected tiles with no pair are not a win."),
        lambda rules: "shiisanpuuta" in rules.local_yaku,
    ),
)
