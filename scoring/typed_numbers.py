"""Numbers as people type them: 25,000, ２５０００, -1500, ▲1500."""

import re
import unicodedata

from tournament.refusal import Refusal, gettext_noop

# Japanese score sheets write a loss with a triangle, and an IME turns "-" into a long vowel.
_MINUS_SIGNS = "-−‐‑‒–—―ー▲△▼▽"
_NUMBER = re.compile(
    rf"(?:(?P<minus>[{_MINUS_SIGNS}])|[+±])? ?"
    r"(?P<whole>[0-9]{1,12}|[0-9]{1,3}(?:[,、 ][0-9]{3}){1,3})"
    r"(?:[.。](?P<tenth>[0-9])0?)? ?(?:点|枚|pt)?",
    re.IGNORECASE,
)


def parse_tenths(text: str) -> int:
    """Points with at most one decimal, in tenths: "▲15.3" is -153."""
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        message = gettext_noop("“%(text)s” is not a number such as 25,000, -1500 or ▲1500.")
        raise Refusal("not_a_number", message, text=text[:30])
    tenths = 10 * int(re.sub(r"\D", "", match["whole"])) + int(match["tenth"] or 0)
    return -tenths if match["minus"] else tenths


def parse_whole(text: str) -> int:
    """A raw score or a count of chips."""
    whole, tenth = divmod(parse_tenths(text), 10)
    if tenth:
        message = gettext_noop("“%(text)s” is not a whole number.")
        raise Refusal("not_whole", message, text=text.strip())
    return whole
