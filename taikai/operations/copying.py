"""Moving every row between the database and an SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.utils import ConnectionHandler, load_backend

BATCH = 1000


@contextmanager
def opened(path: Path) -> Iterator[str]:
    """Yield an alias by which this thread can reach `path` as a database."""
    alias = str(path)
    engine = "django.db.backends.sqlite3"
    handler = ConnectionHandler({DEFAULT_DB_ALIAS: {"ENGINE": engine, "NAME": str(path)}})
    connections[alias] = load_backend(engine).DatabaseWrapper(handler.settings["default"], alias)
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]


def copy_rows(source: str, target: str) -> None:
    """Replace all that `target` holds, in one transaction. Both must be fully migrated."""
    models = [each for each in apps.get_models(include_auto_created=True) if not each._meta.proxy]
    tables = [model._meta.db_table for model in models]
    connection = connections[target]
    with transaction.atomic(target), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source).order_by("pk").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._base_manager.using(target).bulk_create(batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
