"""An example game, settled under the rules that are being edited."""

from typing import Any

from django import forms

from scoring.engine import Finish, Settlement, Terms, opening, play, settle
from scoring.engine.entries import MAX_SCORE
from taikai.rulebook.fields import WholeField
from taikai.templatetags.look import score, wind
from tournament.rules import Ruleset

# From the starting score. They end on 600, 500 and 400, where the roundings differ.
GAINS = (15_600, 4_500, -4_600)


class ExampleForm(forms.Form):
    """Three scores are typed. North holds the rest, so that the four always add up."""

    prefix = "example"

    def __init__(self, data: Any, rules: Ruleset) -> None:
        super().__init__(data)
        self.rules = rules
        for seat, gain in enumerate(GAINS):
            limits = (-MAX_SCORE // 10, MAX_SCORE // 10, 100)
            self.fields[str(seat)] = WholeField(*limits, label=wind(seat), required=False)
            self.fields[str(seat)].widget.attrs["placeholder"] = score(rules.start_score + gain)

    def settlement(self) -> Settlement | None:
        if self.errors:
            return None
        start, typed = self.rules.start_score, getattr(self, "cleaned_data", {})
        first, second, third = (
            start + gain if typed.get(str(seat)) is None else typed[str(seat)]
            for seat, gain in enumerate(GAINS)
        )
        scores = (first, second, third, 4 * start - first - second - third)
        terms = Terms(self.rules)
        ended = play(opening(terms), Finish(outcome="finish", final_scores=scores), terms)
        return settle(ended.after, terms)
