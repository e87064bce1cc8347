import logging
import re

# A link's token follows one of these words, in a path or percent-encoded in a `next` parameter.
# The second branch is the token's own shape, for one that strays into a mistyped address.
TOKEN = re.compile(
    r"((?:/|%2F)(?:link|first-start)(?:/|%2F))[\w.-]+|[\w-]{16}\.[\w-]{43}", re.IGNORECASE
)


class TokenlessFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks and libraries' own lines are covered."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z")

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub(r"\1[hidden]", super().format(record))
