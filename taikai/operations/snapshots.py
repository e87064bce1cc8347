"""The backups that Taikai takes by itself, and how many of them it keeps."""

import logging
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError
from django.db import connection

from taikai.operations.backup import write_backup
from tournament.models import Event

ROUTINE = "snapshot"
KEEP_LATEST, KEEP_HOURS, KEEP_DAYS = 12, 24, 14
STAMP = "%Y%m%d-%H%M%S-%f"
logger = logging.getLogger(__name__)


@dataclass
class Routine:
    """What this process knows of its last snapshot."""

    due: datetime | None = None
    versions: object = None
    is_failing: bool = False


routine = Routine()


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def snapshot_if_due(now: datetime) -> None:
    """Touches neither the database nor the disk between intervals."""
    interval = timedelta(minutes=settings.SNAPSHOT_MINUTES)
    # A due time more than one interval ahead means that the clock was put back.
    if not interval or not is_embedded() or (routine.due and now < routine.due <= now + interval):
        return
    routine.due = now + interval
    versions = list(Event.objects.order_by("pk").values_list("epoch", "version"))
    if not versions or versions == routine.versions:
        return
    try:
        take_snapshot(ROUTINE, now)
    except CommandError as error:
        routine.is_failing = True
        logger.error("%s", error)
    else:
        routine.versions, routine.is_failing = versions, False
        Session.objects.filter(expire_date__lt=now).delete()


def take_snapshot(reason: str, now: datetime) -> Path:
    folder: Path = settings.BACKUP_DIR
    path = folder / f"{reason}-{now.astimezone(UTC):{STAMP}}.sqlite3"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_backup(path, now)
        _prune(reason, path)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Could not save a snapshot in {folder}: {error}") from error
    logger.info("Saved %s", path)
    return path


def snapshots(reason: str = ROUTINE) -> list[Path]:
    """Newest first. Other files in the folder are never taken for snapshots."""
    pattern = f"{reason}-{'[0-9]' * 8}-{'[0-9]' * 6}-{'[0-9]' * 6}.sqlite3"
    return sorted(settings.BACKUP_DIR.glob(pattern), reverse=True)


def _prune(reason: str, just_taken: Path) -> None:
    paths = snapshots(reason)
    keep = {just_taken, *paths[:KEEP_LATEST]}
    if reason == ROUTINE:
        keep |= _newest_per(paths, "YYYYMMDD-HH", KEEP_HOURS)
        keep |= _newest_per(paths, "YYYYMMDD", KEEP_DAYS)
    # What a killed process left half written. A draft still in use is younger than any snapshot.
    drafts = just_taken.parent.glob(f".{reason}-*.part*")
    abandoned = [draft for draft in drafts if draft.name < f".{paths[:2][-1].name}"]
    for path in {*paths, *abandoned} - keep:
        path.unlink(missing_ok=True)


def _newest_per(paths: list[Path], period: str, count: int) -> set[Path]:
    newest: dict[str, Path] = {}
    for path in paths:
        newest.setdefault(path.name[: len(f"{ROUTINE}-{period}")], path)
    return set(list(newest.values())[:count])
