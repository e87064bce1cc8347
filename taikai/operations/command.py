import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from taikai.models import User
from taikai.operations.schema import applied_migrations, shipped_migrations


class OperatorCommand(BaseCommand):
    """Starts quickly, and reports a failing database or disk in a sentence."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (DatabaseError, sqlite3.Error) as error:
            name = connection.settings_dict["NAME"]
            raise CommandError(f"Cannot use the database {name}: {error}") from error


def require_current_database() -> None:
    applied = applied_migrations()
    name = connection.settings_dict["NAME"]
    if not applied:
        raise CommandError(f"There is no Taikai data in {name}. Is TAIKAI_DATA_DIR right?")
    if applied != shipped_migrations():
        raise CommandError(f"{name} is from an older release. Run `taikai migrate` first.")


def account_named(username: str) -> User:
    require_current_database()
    if user := User.objects.filter(username__iexact=User.normalize_username(username)).first():
        return user
    if names := ", ".join(User.objects.order_by("pk").values_list("username", flat=True)):
        raise CommandError(f"Name one of the accounts: {names}")
    raise CommandError("There is no account yet. `taikai serve` prints a link that creates one.")
