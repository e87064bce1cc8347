"""Discord's message format."""

import re
from collections.abc import Iterable

MAX_LENGTH = 2000
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.+-]")
ZERO_WIDTH_SPACE = "\u200b"


def escaped(text: str) -> str:
    """A name stays a name: no markup, link or mention, even where `allowed_mentions` is unknown."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("@", f"@{ZERO_WIDTH_SPACE}")


def in_parts(lines: Iterable[str]) -> list[str]:
    """Whole lines in as few posts as fit, counting as UTF-16 does, which is the stricter way."""
    parts: list[str] = []
    for line in filter(None, lines):
        if parts and len(f"{parts[-1]}\n{line}".encode("utf-16-le")) <= 2 * MAX_LENGTH:
            parts[-1] += f"\n{line}"
        else:
            parts.append(line)
    return parts
