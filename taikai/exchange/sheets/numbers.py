"""Numbers as spreadsheets write them, on top of the ways that people type them."""

import re
import unicodedata
from collections.abc import Sequence

from scoring.typed_numbers import parse_tenths
from tournament.refusal import Refusal

UNITS = (1, 100, 1000)  # 25,300 may be written 25300, 253 or 25.3
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE][+-]\d\d")
_RESPELLINGS = [
    (re.compile(r"^\((.+)\)$|^(.+)-$"), r"-\1\2"),
    # No score has three decimals, so 25.300 is 25,300, even on a sheet that counts in thousands.
    (re.compile(r"(?<=\d)[.'’](?=\d{3}(?!\d))"), ","),
    (re.compile(r",(?=\d\d?$)"), "."),
    (re.compile(r"^(\D?)\.(?=\d)"), r"\g<1>0."),
]


def tenths_in(cell: str) -> int:
    text = unicodedata.normalize("NFKC", cell)
    if _EXPONENT.fullmatch(text):
        text = f"{float(text):.12g}"
    for pattern, replacement in _RESPELLINGS:
        text = pattern.sub(replacement, text)
    return parse_tenths(text)


def number_in(cell: str) -> int | None:
    """In tenths."""
    try:
        return tenths_in(cell)
    except Refusal:
        return None


def unit_of(tenths: Sequence[int], total: int) -> int | None:
    """The unit in which four scores come near the table's total, which no two units do."""
    return next((unit for unit in UNITS if total < 2 * sum(tenths) * unit / 10 < 4 * total), None)
