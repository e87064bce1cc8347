from argparse import ArgumentParser
from typing import Any

from django.utils.crypto import get_random_string

from taikai.operations.command import OperatorCommand, account_named

EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"


class Command(OperatorCommand):
    help = "Give an account a new password, and sign it out everywhere."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "username", nargs="?", default="", help="leave out to list the accounts"
        )

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        user = account_named(username)
        password = "-".join(get_random_string(4, EASY_TO_TYPE) for _ in range(4))
        user.set_password(password)
        user.save()
        self.stdout.write(f"The password of {user.username} is now: {password}")
        self.stdout.write("It can be changed at /account/ after signing in.")
