"""Schedules and teams as an organiser pastes them.

A line is a table or a team. Tabs or commas part its cells, and spaces or dashes do for numbers.
A blank line or a heading such as "Round 2" starts the next round.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence

from tournament.models import Event
from tournament.models.player import name_key
from tournament.refusal import Refusal, gettext_noop
from tournament.scheduler.supplied import read_schedule

MAX_TEXT_LENGTH = 1_000_000
MAX_LINE_LENGTH = 10_000
_HEADING = re.compile(r"round ?\d+:?|第?\d+ ?回戦:?", re.IGNORECASE)
_NUMBERS = re.compile(r"[\d\s-]+")


def read_rounds(text: str) -> list[list[list[str]]]:
    """Each round's tables. The JSON of `taikai schedule` is taken too."""
    if len(text) <= MAX_TEXT_LENGTH and text.lstrip().startswith("{"):
        return [[list(map(str, table)) for table in tables] for tables in read_schedule(text)]
    rounds: list[list[list[str]]] = [[]]
    for line in lines_of(text):
        plain = unicodedata.normalize("NFKC", line)
        if not plain or _HEADING.fullmatch(plain):
            rounds.append([])
        else:
            rounds[-1].append(
                plain.replace("-", " ").split() if _NUMBERS.fullmatch(plain) else cells_of(line)
            )
    return [tables for tables in rounds if tables]


def lines_of(text: str) -> list[str]:
    lines = [line.strip() for line in text[:MAX_TEXT_LENGTH].splitlines()]
    if len(text) > MAX_TEXT_LENGTH or any(len(line) > MAX_LINE_LENGTH for line in lines):
        message = gettext_noop("Paste at most %(limit)s characters, and %(line)s on a line.")
        raise Refusal("text_too_long", message, limit=MAX_TEXT_LENGTH, line=MAX_LINE_LENGTH)
    return lines


def cells_of(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t,，、" if mark in line), ",")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells if cell.strip()]


def labels_of(event: Event, field: Sequence[int], written: Iterable[str]) -> dict[str, int]:
    """The player that each label means: a name, or else a place in the field from 1."""
    by_number = {str(number): player for number, player in enumerate(field, 1)}
    known = by_number | dict(event.players.filter(pk__in=field).values_list("name_key", "pk"))
    labels = {label: known[key] for label in set(written) if (key := name_key(label)) in known}
    # Whoever no label names is still in the field, under a key that no cell can be.
    return {f"\n{player}": player for player in field} | labels
