"""The `taikai` command: Django's management commands, spelled with hyphens."""

import os
import sys

from django.core.management import CommandError, execute_from_command_line, load_command_class

# These need no database, so they skip Django's start-up and leave the data folder alone.
STANDALONE = ("replay", "schedule")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "taikai.settings")
    program, *arguments = sys.argv
    if arguments and not arguments[0].startswith("-"):
        arguments[0] = arguments[0].replace("-", "_")
    if arguments and arguments[0] in STANDALONE:
        run_standalone(program, arguments[0], arguments[1:])
    else:
        execute_from_command_line([program, *arguments])


def run_standalone(program: str, name: str, arguments: list[str]) -> None:
    command = load_command_class("taikai", name)
    parser = command.create_parser(program, name)
    parser.called_from_command_line = True
    try:
        command.execute(**vars(parser.parse_args(arguments)))
    except CommandError as error:
        print(f"taikai {name}: {error}", file=sys.stderr)
        sys.exit(error.returncode)
