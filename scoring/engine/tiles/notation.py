"""`123m406p11z` notation. A tile is its kind: 0 to 8 characters, then circles, bamboo, honours."""

import re

from tournament.refusal import Refusal, gettext_noop

EAST = 27
WHITE = 31
KINDS = 34
NAMES = tuple(f"{kind % 9 + 1}{'mpsz'[kind // 9]}" for kind in range(KINDS))

_KINDS = {name: kind for kind, name in enumerate(NAMES)} | {"0m": 4, "0p": 13, "0s": 22}
_WELL_FORMED = re.compile(r"(?:[0-9]+[mps]|[1-7]+z)+")
_SUIT_RUN = re.compile(r"([0-9]+)(.)")


def parse_tiles(text: str, reds: list[int]) -> list[int]:
    """The kinds of the tiles, in order. Those that are red fives are also added to `reds`."""
    if not _WELL_FORMED.fullmatch(text):
        raise Refusal(
            "bad_notation",
            gettext_noop("“%(text)s” cannot be read as tiles. Write them like 123m406p789s11z."),
            text=text,
        )
    runs = _SUIT_RUN.findall(text)
    if "0" in text:
        reds += [_KINDS["0" + suit] for digits, suit in runs for digit in digits if digit == "0"]
    return [_KINDS[digit + suit] for digits, suit in runs for digit in digits]


def parse_tile(text: str, reds: list[int]) -> int:
    if text not in _KINDS:
        raise Refusal("bad_notation", gettext_noop("“%(text)s” is not a single tile."), text=text)
    if text[0] == "0":
        reds.append(_KINDS[text])
    return _KINDS[text]


def dora_after(indicator: int) -> int:
    first, size = (WHITE, 3) if indicator >= WHITE else (EAST, 4)
    if indicator < EAST:
        first, size = indicator // 9 * 9, 9
    return first + (indicator - first + 1) % size
