"""The settings for draws, offences, chips and dice."""

from tournament.refusal import gettext_noop
from tournament.rules.names import ABORTS, OFFENCE_NAMES, RULINGS, SPECIAL_RULES
from tournament.rules.wording import Words

DRAWS = {
    "noten_total": Words(
        gettext_noop("Noten payments"),
        gettext_noop("The total that passes from noten to tenpai players at a draw."),
    ),
    "nagashi": Words(
        gettext_noop("Nagashi mangan"),
        gettext_noop(
            "Only terminals and honours discarded, and none of them called. It is paid as a "
            "mangan tsumo."
        ),
        {
            "none": gettext_noop("Not a yaku"),
            "win": gettext_noop("A win, with honba and sticks"),
            "draw": gettext_noop("A draw, in place of noten payments"),
        },
    ),
    "aborts": Words(
        gettext_noop("Abortive draws"),
        gettext_noop("What ends a hand early with no payments. The honba rises."),
        ABORTS,
    ),
    "abort_deal": Words(
        gettext_noop("After an abortive draw"),
        gettext_noop("If the deal passes in the last hand, the game ends."),
        {
            "passes": gettext_noop("The deal passes"),
            "stays": gettext_noop("The same dealer deals again"),
        },
    ),
}

OFFENCES = {
    "chombo": Words(
        gettext_noop("Chombo"),
        gettext_noop("What the offender pays. The hand is then played again with the same dealer."),
        {
            "flat": gettext_noop("A fixed amount to each player"),
            "mangan": gettext_noop("A mangan in reverse"),
            "penalty": gettext_noop("Points off after uma"),
        },
    ),
    "chombo_payment": Words(
        gettext_noop("Fixed chombo payment"),
        gettext_noop("Paid to each player, when a chombo is a fixed amount."),
    ),
    "chombo_penalty": Words(
        gettext_noop("Chombo penalty"),
        gettext_noop("Points lost, when a chombo is taken after uma. They are never multiplied."),
    ),
    "chombo_honba": Words(
        gettext_noop("A chombo adds a honba"),
        gettext_noop("Otherwise the hand is replayed with the same honba."),
    ),
    "chombo_returns_riichi": Words(
        gettext_noop("A chombo returns riichi sticks"),
        gettext_noop(
            "Only that hand's riichi sticks go back. Older sticks and fines stay on the table."
        ),
    ),
    **{
        f"offence_{code}": Words(
            name, gettext_noop("The ruling that the referee is shown for this offence."), RULINGS
        )
        for code, name in OFFENCE_NAMES.items()
    },
}

CHIPS = {
    "chips": Words(
        gettext_noop("Play with chips"),
        gettext_noop(
            "Chips are counted apart from points and never multiplied. The discarder pays on "
            "a ron, all three on a tsumo, and under pao the liable player alone."
        ),
    ),
    "chip_ippatsu": Words(
        gettext_noop("Chips for ippatsu"), gettext_noop("From each player who pays.")
    ),
    "chip_red": Words(
        gettext_noop("Chips for a red five"), gettext_noop("For each one, in open hands too.")
    ),
    "chip_ura": Words(
        gettext_noop("Chips for an ura dora"), gettext_noop("For each one in the hand.")
    ),
    "chip_all_star": Words(
        gettext_noop("Chips for all-star"),
        gettext_noop(
            "For all three red fives in a closed hand, when that is more than their own chips."
        ),
    ),
    "chip_yakuman_ron": Words(
        gettext_noop("Chips for a yakuman by ron"),
        gettext_noop("For each yakuman, counted ones too, on top of other chips."),
    ),
    "chip_yakuman_tsumo": Words(
        gettext_noop("Chips for a yakuman by tsumo"),
        gettext_noop("From each player, for each yakuman."),
    ),
}

_DICE_TITLES = (
    gettext_noop("Dice total 2"),
    gettext_noop("Dice total 3"),
    gettext_noop("Dice total 4"),
    gettext_noop("Dice total 5"),
    gettext_noop("Dice total 6"),
    gettext_noop("Dice total 7"),
    gettext_noop("Dice total 8"),
    gettext_noop("Dice total 9"),
    gettext_noop("Dice total 10"),
    gettext_noop("Dice total 11"),
    gettext_noop("Dice total 12"),
)
DICE = {
    f"dice_{total}": Words(
        title,
        gettext_noop(
            "The rule for a hand that starts with this roll, in a game with special rules."
        ),
        SPECIAL_RULES,
    )
    for total, title in enumerate(_DICE_TITLES, start=2)
}
