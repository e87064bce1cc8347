import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils import timezone

from taikai.operations.backup import write_backup
from taikai.operations.command import OperatorCommand, require_current_database
from taikai.operations.schema import applied_migrations
from taikai.operations.snapshots import is_embedded


class Command(OperatorCommand):
    help = "Write everything to one new file. Safe while the server is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already. Give the backup a new name.")
        # SQLite is copied page by page, so an older release's data can be saved as it is.
        if not (is_embedded() and applied_migrations()):
            require_current_database()
        try:
            write_backup(file, timezone.now())
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"Cannot write {file}: {cause}") from error
        self.stdout.write(f"Saved {file}. It holds the secret key, so keep it private.")
