import logging

import pytest

from taikai.operations.logs import TokenlessFormatter
from tournament.models import AccessLink

TOKEN = AccessLink(nonce="fictional-nonce1").token  # differs by process, so it is in no test's name


@pytest.mark.parametrize(
    "text",
    [
        f"Not Found: /link/{TOKEN}/",
        f"Not Found: /link/{TOKEN[:-3]}",
        f"Not Found: /lnk/{TOKEN}/",
        f"GET /language/ja/?next=%2Flink%2F{TOKEN}%2F",
        "GET /live/?ticket=fictional:fictional HTTP/1.1",
        "Not Found: /first-start/fictional0123/",
    ],
    ids=["link", "cut short", "mistyped", "in a query", "ticket", "first start"],
)
def test_no_token_reaches_a_log_even_in_a_traceback(text):
    fault = ValueError(text)
    record = logging.LogRecord("x", logging.ERROR, "", 0, "%s", (text,), (ValueError, fault, None))
    line = TokenlessFormatter().format(record)
    assert line.count("[hidden]") == 2
    assert "fictional" not in line
    assert TOKEN[20:30] not in line
