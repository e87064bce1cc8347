import uuid

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from tournament.models.event import Event
from tournament.models.player import MAX_NAME_LENGTH, Player
from tournament.models.round import Round

MAX_DISPUTE_LENGTH = 300


class Table(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    is_open = models.BooleanField(default=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("event", "number", name="one_table_per_number")]


class Hanchan(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running", _("In play")
        FINISHED = "finished", _("Finished")
        VOID = "void", _("Void")

    event = models.ForeignKey(Event, models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    # After a restore a number may be given out again, while a phone still holds the old game's.
    uid = models.UUIDField(default=uuid.uuid4)
    table = models.ForeignKey(Table, models.RESTRICT, null=True, related_name="games")
    round = models.ForeignKey(Round, models.RESTRICT, null=True, related_name="games")
    stage = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField()
    started_in = models.BigIntegerField()
    extra_minutes = models.PositiveSmallIntegerField(default=0)

    rules = models.JSONField()
    multiplier = models.PositiveSmallIntegerField(default=1)
    special_rules = models.BooleanField(default=False)

    # Set once, when the players get up. Apart from `status`, so reopening takes no table back.
    released_at = models.DateTimeField(null=True)
    released_in = models.BigIntegerField(null=True)
    in_last_hand = models.BooleanField(default=False)
    awaited = models.BooleanField(default=False)  # the pool is waiting for this table

    # From here on the scoring app keeps the fields.
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING)
    revision = models.BigIntegerField()  # the event's version when the game last changed
    state = models.JSONField(null=True)  # the fold of its entries; null before the first
    entry_count = models.PositiveIntegerField(default=0)
    last_key = models.CharField(max_length=64, blank=True)
    misfits = models.JSONField(default=list)  # numbers of the entries that no longer fit
    undone = models.JSONField(default=list)  # entries that can be put back, the next one last
    marks = models.JSONField(default=dict)  # what is known of the hand in play
    provisional = models.BooleanField(default=False)
    unconfirmed = models.BooleanField(default=False)
    dispute = models.CharField(max_length=MAX_DISPUTE_LENGTH, blank=True)
    referee_called_at = models.DateTimeField(null=True)
    last_entry_at = models.DateTimeField(null=True)
    import_key = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("event", "number", name="one_game_per_number"),
            models.UniqueConstraint(
                "table", condition=Q(released_at=None), name="one_game_at_a_table"
            ),
        ]


class Seat(models.Model):
    game = models.ForeignKey(Hanchan, models.CASCADE, related_name="seats")
    wind = models.PositiveSmallIntegerField()  # 0 deals first
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats")
    released = models.BooleanField(default=False)
    substitute = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    fixed_points = models.IntegerField(null=True)  # tenths, instead of what the substitute scores

    class Meta:
        ordering = ["wind"]
        constraints = [
            models.UniqueConstraint("game", "wind", name="one_player_per_seat"),
            models.UniqueConstraint("game", "player", name="one_seat_per_game"),
            models.UniqueConstraint(
                "player", condition=Q(released=False), name="one_table_at_a_time"
            ),
        ]

    def points_for(self, scored: int) -> int:
        return scored if self.fixed_points is None else self.fixed_points
