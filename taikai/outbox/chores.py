from datetime import datetime

from taikai.outbox.delivery import deliver_due
from taikai.outbox.following import follow_changes


def run(now: datetime) -> None:
    """Two queries and no write when there is nothing to do."""
    follow_changes(now)
    deliver_due(now)
