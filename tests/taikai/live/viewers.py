"""A browser's side of the stream, without the browser."""

import json
import re
import zlib
from http.client import HTTPConnection
from typing import Any, NamedTuple

ATTRIBUTES = re.compile(r'data-live="([^"]+)" data-live-stamp="([^"]+)"')


class Heard(NamedTuple):
    kind: str
    stamp: str
    data: Any


def request(port, path, method="GET", body=None, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=15)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, path, body, {"Connection": "close"} | named)
    return connection.getresponse()


def stream_address(port, path, **headers):
    with request(port, path, **headers | {"Accept_Encoding": "identity"}) as response:
        return "{}&since={}".format(*ATTRIBUTES.search(response.read().decode()).groups())


class Stream:
    def __init__(self, port, address, **headers):
        self.response = request(port, address, **headers)
        is_gzip = self.response.getheader("Content-Encoding") == "gzip"
        self._decode = zlib.decompressobj(wbits=31).decompress if is_gzip else bytes
        self._buffer = b""

    @classmethod
    def of_page(cls, port, path, **headers):
        """Opened and up to date."""
        stream = cls(port, stream_address(port, path, **headers), **headers)
        assert stream.next().kind == "beat"
        return stream

    def next(self):
        """None once the server has ended the stream."""
        while b"\n\n" not in self._buffer:
            if not (chunk := self.response.read1()):
                return None
            self._buffer += self._decode(chunk)
        message, self._buffer = self._buffer.split(b"\n\n", 1)
        fields = dict(line.split(": ", 1) for line in message.decode().split("\n"))
        return Heard(fields["event"], fields.get("id", ""), json.loads(fields["data"]))

    def next_change(self):
        while (heard := self.next()) and heard.kind == "beat":
            pass
        return heard

    def close(self):
        self.response.close()
