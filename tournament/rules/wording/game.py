"""The settings that shape a whole game."""

from tournament.refusal import gettext_noop
from tournament.rules.wording import Words

GAME = {
    "length": Words(
        gettext_noop("Game length"),
        gettext_noop("The rounds that a game is scheduled to last."),
        {"east": gettext_noop("East only"), "east_south": gettext_noop("East and South")},
    ),
    "start_score": Words(
        gettext_noop("Starting score"),
        gettext_noop("What each player holds before the first hand."),
    ),
    "dealer_stays": Words(
        gettext_noop("The dealer stays"),
        gettext_noop("What lets the dealer deal again."),
        {
            "tenpai": gettext_noop("After a win or a tenpai draw"),
            "win": gettext_noop("After a win only"),
        },
    ),
    "dealer_stop": Words(
        gettext_noop("Last dealer's stop"),
        gettext_noop("Whether a last dealer who keeps the deal in first place ends the game."),
        {
            "never": gettext_noop("Always plays on"),
            "choice": gettext_noop("The dealer chooses"),
            "automatic": gettext_noop("Automatic, from the target score"),
        },
    ),
    "stop_after_draw": Words(
        gettext_noop("Stop after a tenpai draw"),
        gettext_noop("The last dealer's stop also applies after a draw, not only after a win."),
    ),
    "extra_round": Words(
        gettext_noop("Extra round"),
        gettext_noop(
            "If nobody has the target score, play up to four more deals until someone does."
        ),
    ),
    "target_score": Words(
        gettext_noop("Target score"),
        gettext_noop("Used only by the extra round and the automatic stop."),
    ),
    "bust": Words(
        gettext_noop("Bust"),
        gettext_noop(
            "A bust at the end of a hand ends the game, and a negative score counts in full."
        ),
        {
            "below_zero": gettext_noop("Below 0; exactly 0 plays on"),
            "zero": gettext_noop("At 0 or below"),
            "never": gettext_noop("Nobody busts"),
        },
    ),
    "short_riichi": Words(
        gettext_noop("Riichi on under 1,000"),
        gettext_noop("Judged on the score at the start of the hand."),
        {
            "bust": gettext_noop("The player busts at once"),
            "void": gettext_noop("Not a riichi, and no penalty"),
            "allowed": gettext_noop("The riichi stands"),
        },
    ),
}

SETTLEMENT = {
    "return_score": Words(
        gettext_noop("Return score"),
        gettext_noop(
            "Taken from every final score. What it exceeds the starting score by goes to "
            "first place as oka."
        ),
    ),
    "uma": Words(
        gettext_noop("Uma"),
        gettext_noop("Points added for first to fourth place. They add up to zero."),
    ),
    "ties": Words(
        gettext_noop("Equal scores"),
        gettext_noop("How players who finish level are placed."),
        {
            "seat": gettext_noop("The seat nearer the first dealer ranks higher"),
            "share": gettext_noop("They share the place, uma and oka"),
        },
    ),
    "leftover_sticks": Words(
        gettext_noop("Left-over sticks"),
        gettext_noop("Who takes the sticks still on the table when the game ends."),
        {"first": gettext_noop("To first place"), "nobody": gettext_noop("To nobody")},
    ),
    "rounding": Words(
        gettext_noop("Rounding of scores"),
        gettext_noop(
            "How a raw score becomes points. First place takes the balance unless the choice "
            "says otherwise."
        ),
        {
            "five_down": gettext_noop("500 goes down, 600 goes up"),
            "five_up": gettext_noop("500 goes up"),
            "drop_to_first": gettext_noop("Drop the hundreds, balance to first place"),
            "drop_to_last": gettext_noop("Drop the hundreds, balance to last place"),
            "tenths": gettext_noop("Keep tenths of a point"),
        },
    ),
    "bust_bonus": Words(
        gettext_noop("Bust bonus"),
        gettext_noop(
            "Points that a busted player pays the winner who busted them, before the "
            "multiplier. 0 for none."
        ),
    ),
}
