"""Keeping a spreadsheet from running a name as a formula, in a way that can be taken back."""

import re

# An apostrophe that is already there gets another, so that taking one off is always right.
_RISKY = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def guarded(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
