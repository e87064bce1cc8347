import logging
import re

TOKEN = re.compile(
    r"""
    ( (?:/|%2F) (?:link|first-start) (?:/|%2F)  # in a path, or encoded in a `next` parameter
    | [?&]ticket=                               # of a live stream
    ) [\w.:-]+
    | [\w-]{16} \. [\w-]{43}                    # a link's token, astray in a mistyped address
    """,
    re.IGNORECASE | re.VERBOSE,
)


class TokenlessFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks and libraries' own lines are covered."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub(r"\1[hidden]", super().format(record))
