import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from taikai.operations.command import OperatorCommand
from taikai.operations.losses import Loss
from taikai.operations.restore import restore


class Command(OperatorCommand):
    help = "Replace everything with a backup or snapshot, after saving what is there now."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"There is no file {file}. Snapshots are in {settings.BACKUP_DIR}.")
        try:
            restored = restore(file, timezone.now())
        except OSError as error:
            raise CommandError(f"Could not restore {file}: {error}") from error
        say = self.stdout.write
        say(f"Restored the backup of {restored.label.taken_at:%Y-%m-%d %H:%M:%S %Z}.")
        if restored.saved_as:
            say(f"What it replaced is saved as {restored.saved_as}")
        if restored.losses is None:
            say("That could not be read, so what was rolled back is not known.")
        elif restored.saved_as:
            say("Rolled back:" if restored.losses else "No event has lost a change.")
            for loss in restored.losses:
                say(f"  {loss.slug}: {describe(loss)}")
        say("Accounts, passwords and API tokens are as they were at the time of the backup.")
        if os.environ.get("TAIKAI_SECRET_KEY") and restored.label.secret_key != settings.SECRET_KEY:
            say("TAIKAI_SECRET_KEY is not the backup's key. For printed links to work, unset it,")
            say(f"or set it to the key in {settings.SECRET_KEY_FILE}")


def describe(loss: Loss) -> str:
    if loss.whole_event:
        return "the whole event"
    hands = ", ".join(f"{count} in game {game}" for game, count in loss.hands_by_game.items())
    return f"changes: {loss.changes}; hands: {hands or 'none'}"
