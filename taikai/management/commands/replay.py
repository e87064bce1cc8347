import json
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError, CommandParser

from scoring.engine.record import error_result, replay_record
from tournament.refusal import Refusal

MAX_LINE_BYTES = 1 << 20


class Command(BaseCommand):
    help = "Score game records, one JSON record a line, and print one result a line."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file of records, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        refused = 0
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                for line in _lines(source):
                    result = _result(line)
                    refused += "error" in result
                    self.stdout.write(json.dumps(result))
        except OSError as error:
            raise CommandError(error, returncode=2) from error
        if refused:
            raise CommandError(f"records refused: {refused}")


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """Each line that is not blank. One over the limit is cut short, never held whole."""
    while line := source.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MAX_LINE_BYTES)
        if line.removeprefix(BOM_UTF8).strip() or len(line) > MAX_LINE_BYTES:
            yield line


def _result(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE_BYTES:
        return error_result(Refusal("too_large", "A record may be at most 1 MiB."))
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        message = "This line is not JSON in UTF-8: %(why)s"
        return error_result(Refusal("not_json", message, why=error))
    return replay_record(record)
