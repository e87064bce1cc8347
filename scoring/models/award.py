from django.db import models

from tournament.models import Event, Player


class Award(models.Model):
    """A prize, as it stood when the event was closed."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="awards")
    player = models.OneToOneField(Player, models.RESTRICT, related_name="award")
    place = models.PositiveIntegerField()
    amount = models.PositiveIntegerField()
    paid_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["place", "player_id"]
