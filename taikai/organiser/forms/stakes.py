from itertools import combinations
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from scoring.actions.stakes import set_stakes
from scoring.engine.stakes import Bet
from scoring.models import Stake
from taikai.organiser.forms.fields import AmountField
from taikai.posting import By
from tournament.models import Hanchan


class StakesForm(forms.Form):
    """The rate, and one bet for each of the table's six pairs."""

    def __init__(self, data: Any, game: Hanchan) -> None:
        super().__init__(data)
        self.game = game
        stake = Stake.objects.filter(game=game).first() or Stake()
        agreed = {frozenset(bet.players): bet.amount for bet in stake.agreed_bets}
        self.fields["rate"] = AmountField(
            label=_("Rate, in %(unit)s per point") % {"unit": game.event.unit_name},
            help_text=_("Paid on the game's points, after uma and the multiplier."),
            initial=stake.rate or None,
        )
        self.pairs = {}
        for one, other in combinations((seat.player for seat in game.seats.all()), 2):
            name, pair = f"bet_{one.pk}_{other.pk}", (one.pk, other.pk)
            self.pairs[name] = pair
            self.fields[name] = AmountField(
                label=_("%(one)s against %(other)s") % {"one": one.name, "other": other.name},
                initial=agreed.get(frozenset(pair)),
            )

    def bets(self) -> list[forms.BoundField]:
        return [self[name] for name in self.pairs]

    def save(self, by: By) -> None:
        bets = [Bet(pair, self.cleaned_data[name]) for name, pair in self.pairs.items()]
        set_stakes(self.game, rate=self.cleaned_data["rate"], bets=bets, **by)
