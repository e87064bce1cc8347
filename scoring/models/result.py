from django.db import models

from tournament.models import Event, Hanchan, Player
from tournament.models.change import MAX_REASON_LENGTH
from tournament.models.versioned import Versioned


class Result(Versioned):
    """One seat's share of a settled game."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="results")
    game = models.ForeignKey(Hanchan, models.CASCADE, related_name="results")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="results")
    wind = models.PositiveSmallIntegerField()
    score = models.IntegerField()
    place = models.PositiveSmallIntegerField()
    points = models.IntegerField()  # tenths
    chips = models.IntegerField()


class Adjustment(Versioned):
    """A penalty or bonus on a player's total."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="adjustments")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="adjustments")
    stage = models.PositiveSmallIntegerField()
    points = models.IntegerField()  # tenths
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
