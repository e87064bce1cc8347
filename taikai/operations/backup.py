"""A backup is one SQLite file, whatever the database, with a label that holds the secret key."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, transaction

from taikai.operations.copying import copy_rows, opened
from taikai.operations.files import replacing
from taikai.operations.schema import migrate_if_behind


class Label(NamedTuple):
    taken_at: datetime
    secret_key: str  # links are signed with it, so printed cards need it on another machine


def write_backup(path: Path, now: datetime) -> None:
    """Consistent while hands are being entered, and never left half written."""
    with replacing(path) as draft:
        (_copy_sqlite if connection.vendor == "sqlite" else _copy_postgresql)(draft)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")
            copy.execute("DROP TABLE IF EXISTS backup_label")
            copy.execute(
                "CREATE TABLE backup_label AS SELECT ? AS taken_at, ? AS secret_key",
                [now.isoformat(), settings.SECRET_KEY],
            )


def read_label(path: Path) -> Label:
    """Refuses a file that is damaged or is no backup."""
    try:
        with closing(_reading(path)) as copy:
            taken_at, secret_key = copy.execute("SELECT * FROM backup_label").fetchone()
        check_integrity(path)
    except sqlite3.Error as error:
        raise CommandError(f"{path} is not a whole Taikai backup ({error}).") from error
    return Label(datetime.fromisoformat(taken_at), secret_key)


def check_integrity(path: Path) -> None:
    with closing(_reading(path)) as database:
        if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)


def database_path() -> Path:
    return Path(connection.settings_dict["NAME"])


def _reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=30)


def _copy_sqlite(draft: Path) -> None:
    # Through a connection of its own: SQLite will not copy from one that is in mid-migration.
    with (
        closing(_reading(database_path())) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)


def _copy_postgresql(draft: Path) -> None:
    with opened(draft) as copy:
        migrate_if_behind(copy)
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            copy_rows(DEFAULT_DB_ALIAS, copy)
