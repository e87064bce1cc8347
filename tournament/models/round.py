from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.event import Event
from tournament.models.versioned import Versioned


class Round(models.Model):
    """A round's plan. Once it has started, its games say who really sat where."""

    class Method(models.TextChoices):
        SCHEDULE = "schedule", _("Whole schedule in advance")
        SWISS = "swiss", _("Swiss: close in rank, with few repeats")
        BY_RANK = "by_rank", _("By rank: 1 to 4, 5 to 8 and so on")
        SUPPLIED = "supplied", _("Supplied by the organiser")

    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    method = models.CharField(max_length=10, choices=Method, default=Method.SCHEDULE)
    tables = models.JSONField(default=list)  # player ids in wind order; empty until seated
    byes = models.JSONField(default=list)
    planned_in = models.BigIntegerField(default=0)  # the version that last changed the plan
    started_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)  # null without a clock

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("event", "number", name="one_round_per_number")]

    @property
    def follows_ranking(self) -> bool:
        return self.method in (self.Method.SWISS, self.Method.BY_RANK)

    @property
    def players(self) -> set[int]:
        return {player for group in (*self.tables, self.byes) for player in group}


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
