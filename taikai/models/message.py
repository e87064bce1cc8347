from django.db import models
from django.db.models import Q
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from tournament.models import Event, Hanchan, Player

MAX_URL_LENGTH = 500


class Topic(models.TextChoices):
    SIGN_UP = "sign_up", _("Sign-up, with the personal link")
    PLACE = "place", _("A place off the waiting list")
    OWN_RESULT = "own_result", _("Each player's result, once the event is closed")
    SEATING = "seating", _("Who sits where")
    RESULT = "result", _("The result of each game")
    YAKUMAN = "yakuman", pgettext_lazy("topic", "Yakuman")
    REGULATION = "regulation", _("A change of regulation")
    STANDINGS = "standings", _("The final standings")
    TEST = "test", _("Test message")


MAIL_TOPICS = (Topic.SIGN_UP, Topic.PLACE, Topic.OWN_RESULT)
POST_TOPICS = (Topic.SEATING, Topic.RESULT, Topic.YAKUMAN, Topic.REGULATION, Topic.STANDINGS)


class Outbox(models.Model):
    """An event's message settings, and how far its changes have been turned into messages."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="outbox")
    webhook_url = models.CharField(max_length=MAX_URL_LENGTH, blank=True)
    muted = models.JSONField(default=list)  # topics
    followed = models.BigIntegerField(default=0)  # the last version that has been looked at
    regulation = models.JSONField(null=True)  # the last one seen in force; null before any look


class Message(models.Model):
    """Holds no text and no address. Both are looked up at each try, so that a freeze, a
    correction or an erased address also holds for what was queued earlier."""

    class Channel(models.TextChoices):
        MAIL = "mail", _("E-mail")
        WEBHOOK = "webhook", _("Webhook")

    class Status(models.TextChoices):
        PENDING = "pending", pgettext_lazy("message", "Waiting")
        SENT = "sent", pgettext_lazy("message", "Sent")
        FAILED = "failed", pgettext_lazy("message", "Failed")
        DROPPED = "dropped", pgettext_lazy("message", "No longer needed")

    event = models.ForeignKey(Event, models.CASCADE, related_name="messages")
    channel = models.CharField(max_length=10, choices=Channel)
    topic = models.CharField(max_length=12, choices=Topic)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="messages")
    game = models.ForeignKey(Hanchan, models.CASCADE, null=True, related_name="messages")
    news = models.JSONField(null=True)  # what it tells, to know later whether that still holds
    queued_at = models.DateTimeField()

    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    attempts = models.PositiveSmallIntegerField(default=0)
    parts_sent = models.PositiveSmallIntegerField(default=0)  # of a post too long for one
    next_try_at = models.DateTimeField()
    leased_until = models.DateTimeField(null=True)  # while a sender has it in hand
    error = models.CharField(max_length=200, blank=True)  # untranslated, as a refusal's template
    error_code = models.CharField(max_length=60, blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["event", "id"], condition=Q(status="pending"), name="unsent")
        ]

    @property
    def last_error(self) -> str:
        return gettext(self.error) % {"code": self.error_code} if self.error else ""
