import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from taikai.exchange.command import ExchangeCommand, event_at
from taikai.exchange.eventfile.writing import event_file


class Command(ExchangeCommand):
    help = "Write a whole event to one JSON file, which import-event reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="EVENT", help="the name in its address, /e/EVENT/")
        parser.add_argument("file", metavar="FILE", help="a new file, or - for standard output")
        parser.add_argument("--emails", action="store_true", help="include players' addresses")

    def handle(self, *args: Any, slug: str, file: str, emails: bool, **options: Any) -> None:
        data = event_file(event_at(slug), with_emails=emails, now=timezone.now())
        if file == "-":
            sys.stdout.buffer.write(data)
        else:
            with Path(file).open("xb") as target:
                target.write(data)
            self.stdout.write(f"Wrote {file}.")
