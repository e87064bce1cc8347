from typing import Any

from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from taikai.operations.schema import applied_migrations, shipped_migrations
from taikai.operations.snapshots import is_embedded, take_snapshot


class Command(migrate.Command):
    """Django's own, after refusing a newer database and saving an older one."""

    def handle(self, *args: Any, **options: Any) -> None:
        applied = applied_migrations(options["database"])
        only_asks = options["plan"] or options["check_unapplied"]
        will_change = options["app_label"] or applied != shipped_migrations()
        is_ours = options["database"] == DEFAULT_DB_ALIAS and is_embedded()
        if is_ours and applied and will_change and not only_asks:
            take_snapshot("before-migration", timezone.now())
        super().handle(*args, **options)
