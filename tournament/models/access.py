import secrets

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.event import Event
from tournament.models.hanchan import Table
from tournament.models.player import Player


class Role(models.TextChoices):
    ORGANISER = "organiser", _("Organiser")
    STAFF = "staff", _("Staff")


class Membership(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint("event", "user", name="one_role_per_event")]


def new_nonce() -> str:
    return secrets.token_urlsafe(12)


def _signer() -> Signer:
    return Signer(salt="access-link", sep=".")


class AccessLinkQuerySet(models.QuerySet["AccessLink"]):
    def valid(self) -> AccessLinkQuerySet:
        return self.filter(revoked_at=None, event__deleted_at=None)

    def for_token(self, token: str) -> AccessLink | None:
        try:
            return self.valid().filter(nonce=_signer().unsign(token)).first()
        except BadSignature:
            return None


class AccessLink(models.Model):
    """A link instead of an account. Its token is signed rather than stored, so a card can be
    printed again and a copy of the database alone opens nothing."""

    class Kind(models.TextChoices):
        TABLE = "table"
        PLAYER = "player"
        INVITE = "invite"

    event = models.ForeignKey(Event, models.CASCADE, related_name="links")
    kind = models.CharField(max_length=10, choices=Kind)
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="links")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="links")
    role = models.CharField(max_length=10, choices=Role, blank=True)
    nonce = models.CharField(max_length=32, unique=True, default=new_nonce)
    created_at = models.DateTimeField()
    revoked_at = models.DateTimeField(null=True)

    objects = AccessLinkQuerySet.as_manager()

    @property
    def token(self) -> str:
        return _signer().sign(self.nonce)
