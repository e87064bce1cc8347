from typing import Self

from django.db import models
from django.db.models import Q


class VersionedQuerySet[Row: models.Model](models.QuerySet[Row]):
    def current(self) -> Self:
        return self.filter(retired_in=None)

    def as_of(self, version: int) -> Self:
        return self.filter(Q(retired_in=None) | Q(retired_in__gt=version), added_in__lte=version)

    def retire(self, version: int) -> int:
        return self.current().update(retired_in=version)


class Versioned(models.Model):
    """A row that is never overwritten, so the event can be read as of any of its versions."""

    added_in = models.BigIntegerField()
    retired_in = models.BigIntegerField(null=True)

    objects = VersionedQuerySet.as_manager()

    class Meta:
        abstract = True
