"""What each preset assumes beyond its settings, where its source is silent or unclear."""

from tournament.refusal import gettext_noop
from tournament.rules.wording import Remark

_HOUSE = (
    gettext_noop("An open hand with no other fu counts as 30 fu."),
    Remark(
        gettext_noop("Whether a player can afford riichi is judged at the start of the hand."),
        lambda rules: rules.short_riichi != "allowed",
    ),
    Remark(
        gettext_noop("Left-over sticks go to first place after a bust as well."),
        lambda rules: rules.leftover_sticks == "first" and rules.bust != "never",
    ),
    Remark(
        gettext_noop(
            "A negative score is rounded by its size: −1,500 becomes −1 and −1,600 becomes −2."
        ),
        lambda rules: rules.rounding == "five_down",
    ),
    Remark(
        gettext_noop("A riichi found noten is a chombo, and that hand has no noten payments."),
        lambda rules: rules.offence_noten_riichi == "chombo",
    ),
    Remark(
        gettext_noop(
            "When several players commit a chombo, each pays everyone. Fines stay on the table."
        ),
        lambda rules: rules.chombo != "penalty",
    ),
    gettext_noop("A dead hand is noten at a draw, even in riichi."),
    Remark(
        gettext_noop(
            "A nagashi takes honba and sticks. Several are treated like several rons, "
            "counting from the dealer."
        ),
        lambda rules: rules.nagashi == "win",
    ),
    Remark(
        gettext_noop("Under pao on a tsumo, the liable player pays the honba too."),
        lambda rules: rules.pao,
    ),
)

MARATHON = (
    *_HOUSE,
    gettext_noop("Tables that are confirmed together share one start time."),
    gettext_noop("A table's rate applies to points after the multiplier."),
    Remark(
        gettext_noop("3 han 60 fu rounds up to a mangan, like 4 han 30 fu."),
        lambda rules: rules.kiriage,
    ),
    Remark(
        gettext_noop("A player who busts by declaring riichi still pays the stick."),
        lambda rules: rules.short_riichi == "bust",
    ),
    Remark(
        gettext_noop(
            "Renhou is a non-dealer's ron before their first draw with no call made, and a "
            "dearer hand keeps its own value."
        ),
        lambda rules: rules.renhou != "none",
    ),
    Remark(
        gettext_noop(
            "An Alice tile gives one han for each copy held, and counts again if it is "
            "turned again."
        ),
        "alice",
    ),
    Remark(gettext_noop("The second roll for wareme picks no further special rule."), "wareme"),
    Remark(
        gettext_noop(
            "Wareme doubles payments for a win after rounding, honba included; not sticks, "
            "fines, noten payments or chombo."
        ),
        "wareme",
    ),
)

SENDAI = (
    *_HOUSE,
    Remark(
        gettext_noop("Shiisanpuuta never adds to another yakuman."),
        lambda rules: "shiisanpuuta" in rules.local_yaku,
    ),
    Remark(
        gettext_noop(
            "Towards paarenchan a nagashi counts as a win, a draw breaks the run and a chombo"
            " does not. The count restarts after the eighth."
        ),
        lambda rules: "paarenchan" in rules.local_yaku,
    ),
    Remark(
        gettext_noop("Paarenchan adds to a real yakuman, but not to a counted one."),
        lambda rules: "paarenchan" in rules.local_yaku and rules.yakuman_stack,
    ),
    Remark(
        gettext_noop("All-star's five chips replace the three for the red fives."),
        lambda rules: rules.chips and (rules.chip_red, rules.chip_all_star) == (1, 5),
    ),
    Remark(gettext_noop("Chips ignore the game's multiplier."), lambda rules: rules.chips),
    Remark(
        gettext_noop(
            "Yakuman chips follow the rulebook's revised text (12 and 6), not its older "
            "comment (10 and 5)."
        ),
        lambda rules: rules.chips and (rules.chip_yakuman_ron, rules.chip_yakuman_tsumo) == (12, 6),
    ),
)

SECOND_HAND = (
    gettext_noop(
        "This preset was compiled from secondary sources. Check it against the official "
        "rules before a rated event."
    ),
    gettext_noop("The rulings for offences are Taikai's house defaults, not this rule set's own."),
)
