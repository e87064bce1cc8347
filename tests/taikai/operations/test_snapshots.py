from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.db.migrations.recorder import MigrationRecorder

from taikai.operations import chores, snapshots
from taikai.operations.backup import read_label
from taikai.operations.schema import migrate_if_behind
from tests.cast import NIGHT, start_game
from tests.taikai.operations.conftest import run, sqlite_only

pytestmark = [sqlite_only, pytest.mark.django_db(transaction=True)]


@pytest.fixture(autouse=True)
def every_five_minutes(settings, monkeypatch):
    settings.SNAPSHOT_MINUTES = 5
    for name, value in vars(snapshots.Routine()).items():
        monkeypatch.setattr(snapshots.routine, name, value)


def after(minutes):
    return NIGHT + timedelta(minutes=minutes)


def taken():
    return [read_label(path).taken_at for path in snapshots.snapshots()]


def test_snapshots_follow_changes_at_intervals(event, django_assert_num_queries):
    chores.run(NIGHT)
    start_game(event)
    with django_assert_num_queries(0):
        chores.run(after(4))
    chores.run(after(5))
    chores.run(after(10))
    assert taken() == [after(5), NIGHT]
    start_game(event, 2)
    chores.run(after(-60))  # the clock was put back
    assert after(-60) in taken()


def test_a_bounded_set_is_kept_and_nothing_else_is_touched(event, settings, monkeypatch):
    monkeypatch.setattr(snapshots, "write_backup", lambda path, now: path.touch())
    settings.BACKUP_DIR.mkdir()
    own = settings.BACKUP_DIR / "snapshot-of-my-own.sqlite3"
    abandoned = settings.BACKUP_DIR / ".snapshot-20200101-000000-000000.sqlite3.x.part"
    own.touch()
    abandoned.touch()
    hours = [*range(0, 20 * 24, 12), *range(20 * 24, 22 * 24)]
    moments = [60 * hour for hour in hours] + [22 * 24 * 60 + 3 * step for step in range(15)]
    paths = [snapshots.take_snapshot("snapshot", after(minutes)) for minutes in moments]
    kept = snapshots.snapshots()
    assert kept[:12] == paths[:-13:-1]
    assert len({path.name[9:17] for path in kept}) == 14
    assert len(kept) == 12 + 23 + 12
    assert (own.exists(), abandoned.exists()) == (True, False)


def test_a_missing_drive_is_reported_and_tried_again(event, settings, client, caplog):
    settings.BACKUP_DIR.touch()
    chores.run(NIGHT)
    assert "Could not save a snapshot" in caplog.text
    assert client.get("/healthz").json()["status"] == "degraded"
    settings.BACKUP_DIR.unlink()
    chores.run(after(5))
    assert (taken(), client.get("/healthz").json()["status"]) == ([after(5)], "ok")


def test_a_migration_is_preceded_by_a_snapshot(event):
    migrate_if_behind()
    assert not snapshots.snapshots("before-migration")
    run("migrate", "sessions", "zero")
    migrate_if_behind()
    assert len(snapshots.snapshots("before-migration")) == 2
    assert MigrationRecorder.Migration.objects.filter(app="sessions").exists()


@pytest.mark.parametrize("command", ["migrate", "verify"])
def test_a_newer_releases_database_is_refused(command):
    newer = MigrationRecorder.Migration.objects.create(app="scoring", name="9999_future")
    try:
        with pytest.raises(CommandError, match=r"newer release of Taikai \(scoring.9999_future"):
            run(command)
    finally:
        newer.delete()
