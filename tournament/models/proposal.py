from django.db import models

from tournament.models.event import Event


class Proposal(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="proposals")
    tables = models.JSONField(default=list)  # player ids in wind order
    byes = models.JSONField(default=list)


class Draw(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="draws")
    at = models.DateTimeField()
    seed = models.BigIntegerField()
    candidates = models.JSONField()
    byes = models.JSONField()
