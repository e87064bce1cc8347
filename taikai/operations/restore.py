"""Putting a backup in place of the database, as a new history that no old page can mistake."""

import shutil
import sqlite3
import uuid
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.models import Max

from taikai.operations.backup import Label, check_integrity, database_path, read_label
from taikai.operations.copying import copy_rows, opened
from taikai.operations.files import store_secret_key
from taikai.operations.lock import alone_with_database
from taikai.operations.losses import Loss, losses
from taikai.operations.schema import NewerDatabase, applied_migrations, migrate_if_behind
from taikai.operations.snapshots import STAMP, is_embedded, take_snapshot
from taikai.outbox.recovery import forget_pending
from tournament.editing import SYSTEM, Edit
from tournament.models import AccessLink, ChangeKind, Event

# Past whatever a lost or unreadable database went on to number after the backup.
VERSION_GAP = 1_000_000


@dataclass(frozen=True)
class Restored:
    label: Label
    saved_as: Path | None  # what was replaced, if there was anything
    losses: list[Loss] | None  # None: what was replaced could not be read


def restore(path: Path, now: datetime) -> Restored:
    label = read_label(path)
    with alone_with_database(), TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        staged = Path(shutil.copyfile(path, Path(folder) / "staged.sqlite3"))
        with opened(staged) as backup:
            migrate_if_behind(backup)
            is_readable = _is_readable()
            saved_as = _save_present(now) if is_readable else _set_aside(now)
            migrate_if_behind()
            lost = losses(backup) if is_readable else None
            _replace(backup, label, now)
        store_secret_key(settings.SECRET_KEY_FILE, label.secret_key)
    return Restored(label, saved_as, lost)


def _is_readable() -> bool:
    if is_embedded() and database_path().exists():
        try:
            check_integrity(database_path())
            applied_migrations()
        except sqlite3.DatabaseError, NewerDatabase:
            return False
    return True


def _save_present(now: datetime) -> Path | None:
    if not applied_migrations():
        return None
    migrate_if_behind()
    return take_snapshot("before-restore", now)


def _set_aside(now: datetime) -> Path:
    connection.close()
    present = database_path()
    aside = present.with_name(f"replaced-{now:{STAMP}}.sqlite3")
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{present}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside


@transaction.atomic
def _replace(backup: str, label: Label, now: datetime) -> None:
    highest = Event.objects.aggregate(highest=Max("version"))["highest"] or 0
    revoked = dict(AccessLink.objects.exclude(revoked_at=None).values_list("nonce", "revoked_at"))
    sessions = list(Session.objects.all()) if label.secret_key == settings.SECRET_KEY else []
    copy_rows(backup, DEFAULT_DB_ALIAS)
    for link in AccessLink.objects.filter(revoked_at=None, nonce__in=revoked):
        link.revoked_at = revoked[link.nonce]
        link.save()
    if sessions:  # so that phones are still let in, to offer the hands that the backup lacks
        Session.objects.all().delete()
        Session.objects.bulk_create(sessions)
    for event in Event.objects.all():
        event.epoch, event.version = uuid.uuid4(), max(event.version, highest) + VERSION_GAP
        edit = Edit(event, SYSTEM, now)
        # A game untouched since a freeze keeps its revision, which is how the public may see it.
        event.games.filter(revision__gt=event.frozen_in or 0).update(revision=edit.version)
        edit.record(ChangeKind.BACKUP_RESTORED, after={"taken_at": label.taken_at.isoformat()})
    forget_pending()
