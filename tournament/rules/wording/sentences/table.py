"""Draws, chombo and chips."""

from tournament.refusal import gettext_noop
from tournament.rules.wording import OTHERWISE, Sentences

SENTENCES: Sentences = {
    "noten_total": {
        0: gettext_noop("There are no noten payments."),
        OTHERWISE: gettext_noop(
            "At a draw, noten players pay tenpai players %(noten_total)s in all."
        ),
    },
    "nagashi": {
        "none": gettext_noop("There is no nagashi mangan."),
        "win": gettext_noop(
            "Discarding only terminals and honours, none of them called, is nagashi mangan. It "
            "is a win, paid as a mangan tsumo."
        ),
        "draw": gettext_noop(
            "Discarding only terminals and honours, none of them called, is nagashi mangan. The"
            " hand stays a draw, and a mangan tsumo is paid in place of noten payments."
        ),
    },
    "aborts": {
        (): gettext_noop("There are no abortive draws."),
        OTHERWISE: gettext_noop("Only these abort a hand: %(aborts)s."),
    },
    "abort_deal": {
        "passes": gettext_noop(
            "After an abortive draw the deal passes and a honba is added. In the last hand, the"
            " game ends."
        ),
        "stays": gettext_noop(
            "After an abortive draw the same dealer deals again and a honba is added."
        ),
    },
    "chombo": {
        "flat": gettext_noop(
            "A chombo costs %(chombo_payment)s to each other player. The same dealer deals again."
        ),
        "mangan": gettext_noop(
            "A chombo costs a mangan: 4,000 each from the dealer, otherwise 4,000 to the dealer"
            " and 2,000 to the others. The same dealer deals again."
        ),
        "penalty": gettext_noop(
            "A chombo costs %(chombo_penalty)s points after uma, never multiplied. The same "
            "dealer deals again."
        ),
    },
    "chombo_honba": {
        True: gettext_noop("A chombo adds a honba."),
        False: gettext_noop("A chombo adds no honba."),
    },
    "chombo_returns_riichi": {
        True: gettext_noop(
            "Riichi sticks of the hand in which it happened go back to their owners."
        ),
        False: gettext_noop("Riichi sticks of the hand in which it happened stay on the table."),
    },
    "chips": {
        True: gettext_noop(
            "Chips are counted apart from points. The discarder pays them on a ron and all "
            "three on a tsumo. Under pao, the liable player pays them all."
        )
    },
    "chip_ippatsu": {0: "", OTHERWISE: gettext_noop("Chips for ippatsu: %(chip_ippatsu)s.")},
    "chip_red": {
        0: "",
        OTHERWISE: gettext_noop("Chips for each red five, in an open hand too: %(chip_red)s."),
    },
    "chip_ura": {0: "", OTHERWISE: gettext_noop("Chips for each ura dora: %(chip_ura)s.")},
    "chip_all_star": {
        0: "",
        OTHERWISE: gettext_noop(
            "Chips for all-star, all three red fives in a closed hand: %(chip_all_star)s."
        ),
    },
    "chip_yakuman_ron": {
        0: "",
        OTHERWISE: gettext_noop(
            "Chips for each yakuman by ron, counted ones too, on top of the others: "
            "%(chip_yakuman_ron)s."
        ),
    },
    "chip_yakuman_tsumo": {
        0: "",
        OTHERWISE: gettext_noop(
            "Chips from each player for each yakuman by tsumo: %(chip_yakuman_tsumo)s."
        ),
    },
}
