import secrets
from datetime import datetime
from hashlib import sha256
from typing import Self

from django.db import models
from django.utils.translation import pgettext_lazy

from taikai.models.user import User
from tournament.models import Event

SECRET_PREFIX = "taikai_"


def digest_of(secret: str) -> str:
    """A secret has 256 random bits, so a fast hash is as safe as a slow one."""
    return sha256(secret.encode()).hexdigest()


class Scope(models.TextChoices):
    READ = "read", pgettext_lazy("scope", "Read")
    STAFF = "staff", pgettext_lazy("scope", "Staff")
    ORGANISER = "organiser", pgettext_lazy("scope", "Organiser")


class Token(models.Model):
    """A program's key to the API. Revoking it deletes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(pgettext_lazy("token", "name"), max_length=60)
    scope = models.CharField(max_length=10, choices=Scope)
    event = models.ForeignKey(Event, models.CASCADE, null=True, blank=True, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)  # to the hour

    class Meta:
        ordering = ["-id"]

    @classmethod
    def issue(
        cls, user: User, name: str, scope: str, event: Event | None = None, *, now: datetime
    ) -> tuple[Self, str]:
        """The token and its secret, which is not kept."""
        secret = SECRET_PREFIX + secrets.token_urlsafe(32)
        token = cls.objects.create(
            user=user, name=name, scope=scope, event=event, digest=digest_of(secret), created_at=now
        )
        return token, secret


class KeptAnswer(models.Model):
    """What a write with an Idempotency-Key was answered."""

    key = models.CharField(max_length=64, unique=True)  # a digest of the key and whose it is
    request = models.CharField(max_length=64)  # a digest of the method, address and body
    status = models.PositiveSmallIntegerField(default=0)
    body = models.JSONField(null=True)
    at = models.DateTimeField(db_index=True)
