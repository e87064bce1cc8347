"""The `taikai` command: Django's management commands, spelled with hyphens."""

import os
import sys
from io import TextIOWrapper

from django.core.management import CommandError, execute_from_command_line, load_command_class

from taikai import __version__

# These need no database, so they skip Django's start-up and leave the data folder alone.
STANDALONE = ("replay", "schedule")
USAGE = """\
usage: taikai COMMAND [--help]

  serve           run Taikai; --lan lets phones in, --demo adds two events to look round
  backup FILE     write everything to one file
  restore FILE    put a backup or a snapshot back
  verify          rebuild every result from its hands and report any difference
  import-players  add the players in a sheet to an event
  export-event    write one event to a JSON file
  import-event    add an event from such a file
  reset-password  give an account a new password
  allow-events    let another account create events
  worker          deliver messages, when Redis is configured
  replay          score game records, with no database
  schedule        plan the seating of fixed rounds, with no database
  help            list Django's commands too"""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "taikai.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows could not take every name
    program, *arguments = sys.argv
    name = arguments.pop(0) if arguments else "--help"
    if name == "--version":
        print(f"taikai {__version__}")
    elif name in ("-h", "--help"):
        print(USAGE)
    elif name in STANDALONE:
        run_standalone(program, name, arguments)
    else:
        execute_from_command_line([program, name.replace("-", "_"), *arguments])


def run_standalone(program: str, name: str, arguments: list[str]) -> None:
    command = load_command_class("taikai", name)
    parser = command.create_parser(program, name)
    parser.called_from_command_line = True
    try:
        command.execute(**vars(parser.parse_args(arguments)))
    except CommandError as error:
        print(f"taikai {name}: {error}", file=sys.stderr)
        sys.exit(error.returncode)
