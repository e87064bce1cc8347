"""The Celery app. Only `taikai worker` and the tasks import it, so a laptop never loads it."""

import os

from celery import Celery
from django.conf import settings

DELIVERY_SECONDS = 2

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "taikai.settings")
app = Celery("taikai", broker=settings.REDIS_URL or "memory://", include=["taikai.outbox.tasks"])
app.conf.update(
    beat_schedule={
        "deliver-messages": {
            "task": "taikai.outbox.tasks.deliver_messages",
            "schedule": DELIVERY_SECONDS,
            # The work is in the database, so a backlog of reminders is worth nothing.
            "options": {"expires": 30 * DELIVERY_SECONDS},
        }
    },
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
)
