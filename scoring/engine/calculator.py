"""One hand on its own, valued and paid by the code that plays a game."""

from dataclasses import replace

from pydantic import Field, StrictBool

from scoring.engine.entries import Claim, Counter, Dice, Hand, Seat, Win
from scoring.engine.game import play
from scoring.engine.state import opening
from scoring.engine.step import Step
from tournament.rules import Ruleset, Terms


class Question(Claim):
    """A win's value as in a record, and its surroundings. Winds count from East as 0."""

    seat_wind: Seat = 1
    round_wind: Seat = 0
    tsumo: StrictBool = False
    riichi: StrictBool = False
    discarder: Seat | None = Field(default=None, alias="from")  # the player before, if not given
    liable: Seat | None = None
    honba: Counter = 0
    sticks: Counter = 0  # apart from the winner's own
    dice: Dice | None = None
    reroll: Dice | None = None


def calculate(data: object, rules: Ruleset) -> Step:
    """Answer a `Question` given as JSON. In the step, each player's seat is their wind."""
    asked = Question.parse(data)
    seat, discarder = asked.seat_wind, asked.discarder
    if discarder is None and not asked.tsumo:
        discarder = (seat - 1) % 4
    claim = {key: getattr(asked, key) for key in Claim.model_fields}
    hand = Hand(
        outcome="tsumo" if asked.tsumo else "ron",
        wins=(Win.parse({**claim, "winner": seat, "from": discarder, "liable": asked.liable}),),
        riichi=(seat,) if asked.riichi else (),
        dice=asked.dice,
        reroll=asked.reroll,
    )
    terms = Terms(rules, special_rules=asked.dice is not None)
    state = replace(
        opening(terms), round=4 * asked.round_wind, honba=asked.honba, sticks=asked.sticks
    )
    return play(state, hand, terms)
