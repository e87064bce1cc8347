import unicodedata

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tournament.models.event import Event

MAX_NAME_LENGTH = 60


def name_key(name: str) -> str:
    """What is left of a name without its width, case and spacing, invisible spacing included."""
    visible = "".join(each for each in name if unicodedata.category(each) != "Cf")
    return "".join(unicodedata.normalize("NFKC", visible).casefold().split())


class Attendance(models.TextChoices):
    """Playing is not here: it follows from holding a seat, so the two cannot disagree."""

    WAITLISTED = "waitlisted", _("On the waiting list")
    EXPECTED = "expected", _("Expected")
    PRESENT = "present", _("Present")
    RESTING = "resting", _("Resting")
    GONE = "gone", _("Gone")


class Team(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    name = models.CharField(pgettext_lazy("team", "name"), max_length=MAX_NAME_LENGTH)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("event", "name", name="one_team_per_name")]


class PlayerQuerySet(models.QuerySet["Player"]):
    def entered(self) -> PlayerQuerySet:
        return self.exclude(attendance=Attendance.WAITLISTED)

    def free(self) -> PlayerQuerySet:
        """The pool: here, awake and at no table."""
        return self.filter(attendance=Attendance.PRESENT).exclude(seats__released=False)


class Player(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="players")
    name = models.CharField(pgettext_lazy("player", "name"), max_length=MAX_NAME_LENGTH)
    name_key = models.TextField()
    email = models.EmailField(_("e-mail address"), blank=True)
    site_name = models.CharField(_("site name"), max_length=100, blank=True)
    language = models.CharField(max_length=8, blank=True)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="players")
    attendance = models.CharField(max_length=10, choices=Attendance, default=Attendance.EXPECTED)
    # When they last joined the pool: the version orders the queue, the time is for showing.
    waiting_in = models.BigIntegerField(default=0)
    waiting_since = models.DateTimeField(null=True, blank=True)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("event", "name_key", name="one_player_per_name")]
