from datetime import datetime

from taikai.operations.snapshots import snapshot_if_due


def run(now: datetime) -> None:
    snapshot_if_due(now)
