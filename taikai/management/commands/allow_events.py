from argparse import ArgumentParser
from typing import Any

from taikai.operations.command import OperatorCommand, account_named


class Command(OperatorCommand):
    help = "Let an account create events, as the first account can."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--revoke", action="store_true", help="take the right away")

    def handle(self, *args: Any, username: str, revoke: bool, **options: Any) -> None:
        user = account_named(username)
        user.can_create_events = not revoke
        user.save()
        self.stdout.write(f"{user.username} {'cannot' if revoke else 'can'} create events.")
