from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from tournament.models import Event, Hanchan
from tournament.models.versioned import Versioned

MAX_KEY_LENGTH = 64


class HandEntry(Versioned):
    """A hand or a ruling, as the game record spells it. Everything else is derived from these."""

    game = models.ForeignKey(Hanchan, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()  # from 1
    key = models.CharField(max_length=MAX_KEY_LENGTH)  # stays with the hand through corrections
    data = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                "game", "number", condition=Q(retired_in=None), name="one_entry_per_number"
            )
        ]


class Submission(models.Model):
    """What a phone sent under one idempotency key, and what became of it."""

    class Status(models.TextChoices):
        SAVED = "saved", _("Saved")
        LATE = "late", _("Arrived after the game had ended")
        CONFLICT = "conflict", _("Another entry got there first")
        DISMISSED = "dismissed", _("Dismissed")

    HELD = (Status.LATE, Status.CONFLICT)

    event = models.ForeignKey(Event, models.CASCADE, related_name="submissions")
    game = models.ForeignKey(Hanchan, models.CASCADE, related_name="submissions")
    key = models.CharField(max_length=MAX_KEY_LENGTH)
    after = models.CharField(max_length=MAX_KEY_LENGTH, blank=True)
    data = models.JSONField()
    status = models.CharField(max_length=10, choices=Status)
    # Its own key or, when two phones entered the same hand, the key of the one that counted.
    entry_key = models.CharField(max_length=MAX_KEY_LENGTH, blank=True)
    actor = models.CharField(max_length=150)
    at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("event", "key", name="one_entry_per_key")]
