"""What each preset assumes beyond its settings, where its source is silent or unclear."""

from tournament.refusal import gettext_noop

_HOUSE = (
    gettext_noop("An open hand with no other fu counts as 30 fu."),
    gettext_noop("Whether a player can afford riichi is judged at the start of the hand."),
    gettext_noop("Left-over sticks go to first place after a bust as well."),
    gettext_noop(
        "A negative score is rounded by its size: −1,500 becomes −1 and −1,600 becomes −2."
    ),
    gettext_noop("A riichi found noten is a chombo, and that hand has no noten payments."),
    gettext_noop(
        "When several players commit a chombo, each pays everyone. Fines stay on the table."
    ),
    gettext_noop("A dead hand is noten at a draw, even in riichi."),
    gettext_noop(
        "A nagashi takes honba and sticks. Several are treated like several rons, "
        "counting from the dealer."
    ),
    gettext_noop("Under pao on a tsumo, the liable player pays the honba too."),
)

MARATHON = (
    *_HOUSE,
    gettext_noop("3 han 60 fu rounds up to a mangan, like 4 han 30 fu."),
    gettext_noop("A player who busts by declaring riichi still pays the stick."),
    gettext_noop(
        "Renhou is a non-dealer's ron before their first draw with no call made, and a "
        "dearer hand keeps its own value."
    ),
    gettext_noop(
        "An Alice tile gives one han for each copy held, and counts again if it is turned again."
    ),
    gettext_noop("The second roll for wareme picks no further special rule."),
    gettext_noop(
        "Wareme doubles payments for a win after rounding, honba included; not sticks, "
        "fines, noten payments or chombo."
    ),
)

SENDAI = (
    *_HOUSE,
    gettext_noop("Shiisanpuuta never adds to another yakuman."),
    gettext_noop(
        "Towards paarenchan a nagashi counts as a win, a draw breaks the run and a chombo"
        " does not. The count restarts after the eighth."
    ),
    gettext_noop("Paarenchan adds to a real yakuman, but not to a counted one."),
    gettext_noop("All-star's five chips replace the three for the red fives."),
    gettext_noop("Chips ignore the game's multiplier."),
    gettext_noop(
        "Yakuman chips follow the rulebook's revised text (12 and 6), not its older "
        "comment (10 and 5)."
    ),
)

SECOND_HAND = (
    gettext_noop(
        "This preset was compiled from secondary sources. Check it against the official "
        "rules before a rated event."
    ),
    gettext_noop("The rulings for offences are Taikai's house defaults, not this rule set's own."),
)
