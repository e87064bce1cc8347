from typing import Any

from django.conf import settings
from django.core.management import CommandError
lazy from celery.beat import EmbeddedService, Scheduler

from taikai.operations.command import OperatorCommand, require_current_database
from taikai.operations.lock import sharing_database
lazy from taikai.celery import app


class Command(OperatorCommand):
    help = "Deliver messages, as a Celery worker with its own beat. Needs REDIS_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Set REDIS_URL. Without Redis, `serve` delivers messages itself.")
        with sharing_database():
            require_current_database()
            worker = app.Worker(pool_cls="threads", concurrency=2, quiet=True, without_mingle=True)
            # As a thread with no state file, beat ends with its worker and any number may run.
            EmbeddedService(app, thread=True, scheduler_cls=Scheduler).start()  # type: ignore[union-attr]
            self.stdout.write("The worker is running. Ctrl+C stops it.")
            self.stdout.flush()
            worker.start()
