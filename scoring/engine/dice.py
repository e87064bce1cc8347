"""The special rule that a hand's dice pick."""

from scoring.engine.checks import refuse_if
from scoring.engine.entries import Hand
from tournament.refusal import gettext_noop
from tournament.rules import Terms


def special_rule_for(dice: int | None, terms: Terms) -> str | None:
    return terms.rules.dice_map.get(dice) if dice and terms.special_rules else None


def wareme_seat(dealer: int, reroll: int) -> int:
    """The player whose wall is broken, counting the dealer as one."""
    return (dealer + reroll - 1) % 4


def check_rolls(hand: Hand, terms: Terms) -> None:
    """Refuse a roll that has no place in the game, whether or not the hand is over."""
    refuse_if(
        hand.dice and not terms.special_rules,
        "dice_not_in_force",
        gettext_noop("This game has no special rules, so its hands have no dice."),
    )
    refuse_if(
        hand.reroll and special_rule_for(hand.dice, terms) != "wareme",
        "dice_not_in_force",
        gettext_noop("The dice are rolled again only for wareme."),
    )


def read_dice(hand: Hand, dealer: int, terms: Terms) -> tuple[str | None, int | None]:
    """The hand's special rule and wareme seat."""
    refuse_if(
        terms.special_rules and not (hand.dice or hand.dice_forgotten),
        "dice_needed",
        gettext_noop("This game has special rules: give the dice, or say they were not noted."),
    )
    check_rolls(hand, terms)
    rule = special_rule_for(hand.dice, terms)
    refuse_if(
        rule == "wareme" and not hand.reroll,
        "reroll_needed",
        gettext_noop("Wareme needs the total of the second roll."),
    )
    return rule, wareme_seat(dealer, hand.reroll) if hand.reroll else None
