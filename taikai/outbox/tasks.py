from django.db import close_old_connections
from django.utils import timezone

from taikai.celery import app
lazy from taikai.outbox import chores  # Celery loads its tasks before Django's models are ready


@app.task
def deliver_messages() -> None:
    close_old_connections()
    chores.run(timezone.now())
