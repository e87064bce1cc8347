from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.utils import timezone

from taikai.exchange.command import OPERATOR, ExchangeCommand, read_up_to
from taikai.exchange.eventfile.loading import import_event
from taikai.operations.command import account_named


class Command(ExchangeCommand):
    help = "Make a new event of a file that export-event or the Export page wrote."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument("username", metavar="ORGANISER", help="the account that will run it")

    def handle(self, *args: Any, file: str, username: str, **options: Any) -> None:
        organiser = account_named(username)
        data = read_up_to(file, settings.MAX_EVENT_BYTES)
        event = import_event(data, organiser_id=organiser.pk, actor=OPERATOR, now=timezone.now())
        self.stdout.write(f"Imported {event.name} at /e/{event.slug}/.")
