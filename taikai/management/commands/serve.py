import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
lazy import segno

from taikai.accounts.first_start import adopt_events, first_start_path
from taikai.addresses import LAN_AT_START, lan_address
from taikai.operations import server
from taikai.operations.command import OperatorCommand
from taikai.operations.lock import sharing_database
from taikai.operations.schema import migrate_if_behind
lazy from taikai.demo import add_demo


class Command(OperatorCommand):
    help = "Run Taikai."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="8000 unless given")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--lan", action="store_true", help="let phones on this network in")
        where.add_argument("--host", default="127.0.0.1", help="address to listen on")
        parser.add_argument("--demo", action="store_true", help="add two events to look round")
        parser.add_argument("--workers", type=int, default=1, help="web processes; 1 unless given")

    def handle(self, *args: Any, lan: bool, demo: bool, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers is at least 1.")
        if workers > 1 and (connection.vendor == "sqlite" or not settings.REDIS_URL):
            raise CommandError("Several workers need both DATABASE_URL and REDIS_URL.")
        os.umask(0o077)  # the database holds sessions, and its folder may be open to other users
        host = "0.0.0.0" if lan else options["host"]
        with server.listen(host, options["port"]) as listener, sharing_database():
            migrate_if_behind()
            if demo:
                self.stdout.write("Preparing the demo. The first time, this takes a while.")
                add_demo(timezone.now())
            adopt_events(timezone.now())
            self.greet(listener, lan=lan, demo=demo)
            server.run(listener, workers)

    def greet(self, listener: socket.socket, *, lan: bool, demo: bool) -> None:
        host, port = listener.getsockname()[:2]
        host = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        here = settings.PUBLIC_URL or f"http://{host}:{port}"
        self.stdout.write(f"\nTaikai is running at {here}/  (Ctrl+C stops it)")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if lan:
            self.show_hall_address(port)
        if demo:
            self.stdout.write(f"\nThe demo: {here}/e/demo/ and {here}/e/demo-finished/")
        if path := first_start_path():
            self.stdout.write("\nCreate the organiser's account with this one-time link:")
            self.stdout.write(self.style.SUCCESS(f"  {here}{path}"))
        self.stdout.write("")
        self.stdout.flush()

    def show_hall_address(self, port: int) -> None:
        address = os.environ[LAN_AT_START] = lan_address()
        if not (address or settings.PUBLIC_URL):
            self.stdout.write("\nThis machine is on no network yet, so phones cannot reach it.")
            return
        url = f"{settings.PUBLIC_URL or f'http://{address}:{port}'}/"
        self.stdout.write(f"\nPhones on this network open {url}")
        self.stdout.flush()
        segno.make_qr(url).terminal(compact=True, border=2)
