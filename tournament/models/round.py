from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.event import Event
from tournament.models.versioned import Versioned


class Round(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    tables = models.JSONField(default=list)  # player ids in wind order
    byes = models.JSONField(default=list)
    started_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("event", "number", name="one_round_per_number")]


class Cut(Versioned):
    """Those who go on to the next stage rank above all who do not."""

    class Carry(models.TextChoices):
        ALL = "all", _("Carry all points")
        HALF = "half", _("Carry half the points")
        NONE = "none", _("Start again from zero")

    event = models.ForeignKey(Event, models.CASCADE, related_name="cuts")
    stage = models.PositiveSmallIntegerField()  # the stage that it opens, from 1
    carry = models.CharField(max_length=4, choices=Carry)
    players = models.JSONField()

    class Meta:
        ordering = ["stage"]
