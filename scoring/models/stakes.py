from django.db import models

from scoring.engine.stakes import Bet
from tournament.models import Hanchan


class Stake(models.Model):
    """What one table agreed to play for. It never touches the standings."""

    game = models.OneToOneField(Hanchan, models.CASCADE, related_name="stake")
    rate = models.PositiveIntegerField(default=0)  # per point, after the multiplier
    bets = models.JSONField(default=list)  # sashi-uma: {"players": [id, id], "amount": n}

    @property
    def agreed_bets(self) -> list[Bet]:
        return [Bet(tuple(bet["players"]), bet["amount"]) for bet in self.bets]
