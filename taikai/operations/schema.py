"""Comparing a database's migrations with this release's."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.recorder import MigrationRecorder

MIGRATION_LOCK = 0x7461696B  # any number that other users of a PostgreSQL database would not pick


class NewerDatabase(CommandError):
    pass


def shipped_migrations() -> set[tuple[str, str]]:
    """By file name: importing them all would double the time to start."""
    return {
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path) / "migrations")])
    }


def applied_migrations(alias: str = DEFAULT_DB_ALIAS) -> set[tuple[str, str]]:
    """Refuses a database that a newer release has changed."""
    applied = set(MigrationRecorder(connections[alias]).applied_migrations())
    if unknown := applied - shipped_migrations():
        raise NewerDatabase(
            f"This data was written by a newer release of Taikai ({'.'.join(max(unknown))}). "
            "Nothing was changed. Upgrade Taikai, or restore a backup that this release made."
        )
    return applied


def migrate_if_behind(alias: str = DEFAULT_DB_ALIAS) -> None:
    if applied_migrations(alias) != shipped_migrations():
        with _undisturbed(alias):
            call_command("migrate", database=alias, interactive=False, verbosity=0)


@contextmanager
def _undisturbed(alias: str) -> Iterator[None]:
    """On SQLite a killed migration leaves no trace. On PostgreSQL two servers take turns."""
    connection = connections[alias]
    if connection.vendor == "sqlite":
        with connection.constraint_checks_disabled(), transaction.atomic(alias):
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
