"""Every word that the entry screen's script shows, in the reader's language."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import npgettext, pgettext

from scoring.engine import labels
from taikai.refusals import explain
from taikai.staff.access import SignedOut
from taikai.staff.describing import bonus_names, seat_lists
from taikai.templatetags.look import WINDS, round_name

_LABELS = (
    "ABORTS",
    "LIMITS",
    "OFFENCE_NAMES",
    "OUTCOMES",
    "RULINGS",
    "SITUATIONS",
    "SPECIAL_RULES",
    "SPECIAL_RULE_EFFECTS",
)


def entry_words() -> dict[str, Any]:
    tables = {
        name.lower(): {code: _(text) for code, text in getattr(labels, name).items()}
        for name in _LABELS
    }
    names = {
        "winds": [str(wind) for wind in WINDS],
        "rounds": [round_name(index) for index in range(12)],
        "lists": seat_lists(),
        "bonus": bonus_names(),
    }
    return tables | names | _table() | _questions() | _review() | _sending()


def _table() -> dict[str, Any]:
    return {
        "honba": pgettext("counter", "%(count)s honba"),
        "sticks": [npgettext("counter", "%(count)s stick", "%(count)s sticks", n) for n in (1, 2)],
        "ended": pgettext("entry", "Ended"),
        "void": _("Void"),
        "unknown": pgettext("entry", "Scores not known"),
        "draw": pgettext("entry", "Draw"),
        "more": pgettext("entry", "More"),
        "back": pgettext("entry", "Back"),
        "cancel": pgettext("entry", "Cancel"),
        "undo": pgettext("entry", "Undo"),
        "redo": pgettext("entry", "Put back"),
        "undone": pgettext("entry", "Undone"),
        "remove": pgettext("entry", "Remove"),
        "may_stop": _("The last dealer is in the lead and may end the game here."),
        "stop": _("The dealer ends the game"),
        "call": _("Call a referee"),
        "called": _("A referee has been called."),
        "answer": pgettext("entry", "Answered"),
        "confirm": _("Confirm the result"),
        "seating": _("Go to the seating"),
        "points": pgettext("entry", "pts"),
        "following": _("Go to this table's next game"),
    }


def _questions() -> dict[str, str]:
    return {
        "ask_outcome": _("What happened?"),
        "ask_winner": _("Who won?"),
        "ask_discarder": _("Who dealt in?"),
        "ask_value": _("What was it worth?"),
        "ask_abort": _("Which abortive draw?"),
        "ask_offence": _("Which offence?"),
        "ask_offender": _("Who committed it?"),
        "ask_dice": _("Dice total"),
        "ask_reroll": _("Wareme: the second roll"),
        "dice": _("Dice"),
        "no_dice": pgettext("dice", "Not noted"),
        "offence": pgettext("entry", "Offence…"),
        "rulings_title": pgettext("entry", "Rulings"),
        "transfer": _("Transfer points"),
        "checkpoint": _("Set the scores"),
        "finish": _("Finish now"),
        "paper": _("Enter scores from paper"),
        "by_han": pgettext("entry", "Han and fu"),
        "by_points": pgettext("entry", "Called points"),
        "by_tiles": pgettext("entry", "Tiles"),
        "han": _("%(han)s han"),
        "fu": pgettext("entry", "%(fu)s fu"),
        "han_fu": _("%(han)s han %(fu)s fu"),
        "yakuman": _("Yakuman ×%(count)s"),
        "all": _("%(points)s all"),
        "rare": pgettext("entry", "Rarer values"),
        "before_honba": _("As called, before honba and wareme."),
        "under_minimum": _("Values in red are under this hand's minimum."),
        "done": pgettext("entry", "Done"),
    }


def _review() -> dict[str, str]:
    return {
        "save": pgettext("entry", "Save"),
        "start_over": pgettext("entry", "Start over"),
        "another_winner": _("Add another winner"),
        "details": _("Dora, ippatsu and more"),
        "of_which": _("These are part of the han already given."),
        "open": pgettext("entry", "Open hand"),
        "pao": _("Pao"),
        "chips": _("Chips"),
        "working": pgettext("entry", "Show the working"),
        "ends_game": _("This hand ends the game."),
        "next": _("Next hand:"),
        "no_preview": _("The payments cannot be shown now. The server works them out on arrival."),
        "rule_it": _("Record the ruling: %(ruling)s"),
        "too_few_han": _(
            "This hand needs two han of yaku, without dora. If shown, it is a chombo."
        ),
        "riichi_busts": _("A riichi on under 1,000 busts the player: record it as a riichi bust."),
        "riichi_void": _("A riichi on under 1,000 does not count: leave it out."),
        "overtaken": _("The game has moved on since you began this hand."),
        "is_next": _("Mine is the next hand"),
    }


def _sending() -> dict[str, str]:
    return {
        "saved": pgettext("entry", "Saved"),
        "saving": pgettext("entry", "Saving…"),
        "not_saved": pgettext("entry", "Not saved"),
        "held": pgettext("entry", "Kept for review"),
        "unsent": _("Not saved yet: %(count)s. This phone keeps them and goes on trying."),
        "offline": _("No connection to the server."),
        "failing": _("The server could not save just now."),
        "go_on": _(
            "You can go on entering hands. The dealer and scores follow once they are saved."
        ),
        "needs_connection": _("That needs a connection. Try again in a moment."),
        "no_storage": _("This browser cannot keep hands through a reload. Leave the page open."),
        "signed_out": explain(SignedOut()),
        "sign_in": pgettext("entry", "Sign in"),
        "game": _("Game %(number)s"),
        "mine": pgettext("entry", "This phone"),
        "theirs": pgettext("entry", "Saved first"),
        "mend": pgettext("entry", "Mend"),
        "discard": pgettext("entry", "Discard mine"),
        "really_discard": _("Discard this entry for good?"),
        "leave_to_staff": _("Leave it for staff"),
        "review": _("Decide on the score sheet"),
        "enter_here": _("Enter it in this game"),
        "missing": _("The server was restored from a backup and lacks these hands."),
        "send_again": _("Send them again"),
    }
