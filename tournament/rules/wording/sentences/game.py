"""The length of a game, and settling it."""

from tournament.refusal import gettext_noop
from tournament.rules.wording import OTHERWISE, Sentences

SENTENCES: Sentences = {
    "length": {
        "east": gettext_noop("A game is the East round only."),
        "east_south": gettext_noop("A game is the East and South rounds."),
    },
    "start_score": {OTHERWISE: gettext_noop("Everyone starts on %(start_score)s.")},
    "dealer_stays": {
        "tenpai": gettext_noop("The dealer stays after winning, or when tenpai at a draw."),
        "win": gettext_noop("The dealer stays only after winning."),
    },
    "dealer_stop": {
        "never": gettext_noop("The last dealer must play on, even in first place."),
        "choice": gettext_noop("A last dealer who wins and is in first place may end the game."),
        "automatic": gettext_noop(
            "The game ends when the last dealer wins and is in first place with "
            "%(target_score)s or more."
        ),
    },
    "stop_after_draw": {
        True: gettext_noop("That also holds when the last dealer is tenpai at a draw."),
        False: gettext_noop("That does not hold after a draw, even when tenpai."),
    },
    "extra_round": {
        True: gettext_noop(
            "If nobody has %(target_score)s at the end, play goes on until someone does, for "
            "four more deals at most."
        ),
        False: gettext_noop("There is no extra round, however low the scores."),
    },
    "bust": {
        "below_zero": gettext_noop(
            "A score below 0 ends the game and counts in full. Exactly 0 plays on."
        ),
        "zero": gettext_noop("A score of 0 or less ends the game and counts in full."),
        "never": gettext_noop("Play goes on when a score falls below 0."),
    },
    "short_riichi": {
        "bust": gettext_noop("Declaring riichi on 900 or less busts the player at once."),
        "void": gettext_noop(
            "Riichi needs 1,000. Declared on less, it does not stand and costs nothing."
        ),
        "allowed": gettext_noop("Riichi may be declared on less than 1,000."),
    },
    "return_score": {
        OTHERWISE: gettext_noop(
            "Points are counted from %(return_score)s, one for each 1,000. The oka for first "
            "place is %(oka)s."
        )
    },
    "uma": {
        (0, 0, 0, 0): gettext_noop("There is no uma."),
        OTHERWISE: gettext_noop("The uma is %(uma)s."),
    },
    "ties": {
        "seat": gettext_noop(
            "On equal scores, the player seated nearer the first dealer ranks higher."
        ),
        "share": gettext_noop("Players on equal scores share the place, its uma and any oka."),
    },
    "leftover_sticks": {
        "first": gettext_noop("Sticks still on the table at the end go to first place."),
        "nobody": gettext_noop("Sticks still on the table at the end go to nobody."),
    },
    "rounding": {
        "five_down": gettext_noop(
            "Scores are rounded to thousands, 500 down and 600 up. First place takes the "
            "balance of the other three."
        ),
        "five_up": gettext_noop(
            "Scores are rounded to thousands, 400 down and 500 up. First place takes the "
            "balance of the other three."
        ),
        "drop_to_first": gettext_noop("Hundreds are dropped, and first place takes the balance."),
        "drop_to_last": gettext_noop("Hundreds are dropped, and last place takes the balance."),
        "tenths": gettext_noop("Scores are not rounded: 100 is 0.1 of a point."),
    },
    "bust_bonus": {
        0: gettext_noop("A bust carries no further penalty."),
        OTHERWISE: gettext_noop(
            "A busted player pays the winner who busted them %(bust_bonus)s points, before any "
            "multiplier."
        ),
    },
}
