"""Keeping a restore and a running server apart. The locks end with their process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

RESTORING = "A restore is running on this database. Start Taikai when it has finished."
IN_USE = "Taikai is running on this database. Stop the server and the workers first."


@contextmanager
def sharing_database() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _locked("BEGIN; SELECT * FROM sqlite_master", RESTORING):
            yield
    else:
        yield


@contextmanager
def alone_with_database() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _locked("BEGIN EXCLUSIVE", IN_USE):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = 'taikai' AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone():
            raise CommandError(IN_USE)
    yield


@contextmanager
def _locked(statements: str, otherwise: str) -> Iterator[None]:
    # An empty SQLite file is a reader-writer lock on every platform, even if the data is damaged.
    path = Path(f"{connection.settings_dict['NAME']}.lock")
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript(statements)
        except sqlite3.OperationalError as error:
            is_held = error.sqlite_errorname == "SQLITE_BUSY"
            raise CommandError(otherwise if is_held else f"Cannot lock {path}: {error}") from error
        yield
