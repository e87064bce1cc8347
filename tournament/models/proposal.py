from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.event import Event
from tournament.models.player import Player
from tournament.models.round import Round


class Hall(models.Model):
    """What seating remembers from one proposal to the next. See `scheduler.rotation.Plan`."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="hall")
    tables_fixed = models.BooleanField(default=False)  # until then, tables follow the field
    awaits_any_table = models.BooleanField(default=False)  # of the wait at `wait_began_at`
    planned_for = models.CharField(max_length=64, blank=True)  # the pool's fingerprint

    drawn = models.JSONField(default=list)
    volunteers = models.JSONField(default=list)
    kept = models.JSONField(default=list)
    edited = models.BooleanField(default=False)
    largest_pool = models.PositiveSmallIntegerField(default=0)

    @classmethod
    def of(cls, event: Event) -> Self:
        return cls.objects.filter(event=event).first() or cls(event_id=event.pk)


class Proposal(models.Model):
    """Replaced whenever it changes, so its id names exactly what a member of staff saw."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="proposals")
    tables = models.JSONField(default=list)  # player ids in wind order
    table_numbers = models.JSONField(default=list)
    byes = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint("event", name="one_proposal_at_a_time")]


class Bye(models.Model):
    """A bye that was served: the others started without this player."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="byes")
    player = models.ForeignKey(Player, models.CASCADE, related_name="byes")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="byes_served")
    given_in = models.BigIntegerField()  # the `started_in` of the games that they sat out

    class Meta:
        ordering = ["id"]


class Draw(models.Model):
    """A line of the public log: a lottery, or staff overriding one."""

    class Kind(models.TextChoices):
        DRAW = "draw", _("Lottery")
        REDRAW = "redraw", _("Redrawn by staff")
        VOLUNTEERED = "volunteered", _("Volunteered to sit out")
        WITHDREW = "withdrew", _("No longer volunteers")
        SWAPPED = "swapped", _("Swapped by staff")
        KEPT = "kept", _("Table kept together")
        FREED = "freed", _("Table no longer kept together")
        BY_HAND = "by_hand", _("Table built by hand")
        NO_SHOW = "no_show", _("No-show replaced")
        SEAT_NOW = "seat_now", _("Wait ended by staff")
        HELD = "held", _("Waiting for the next table")
        PLANNED = "planned", _("Schedule drawn")
        SUPPLIED = "supplied", _("Schedule supplied by staff")

    event = models.ForeignKey(Event, models.CASCADE, related_name="draws")
    kind = models.CharField(max_length=12, choices=Kind)
    at = models.DateTimeField()
    players = models.JSONField(default=list)  # those whom an override concerns
    rounds = models.JSONField(default=list)  # numbers of the fixed rounds that it concerns

    seed = models.BigIntegerField(null=True)
    fair = models.BooleanField(default=False)
    candidates = models.JSONField(default=list)  # `lottery.Candidate`s, numbered from 1
    byes = models.JSONField(default=list)

    class Meta:
        ordering = ["id"]
