"""HTTP to a loopback port, with so little work per request that the server is what is timed."""

import gzip
import json
import selectors
import socket
from dataclasses import dataclass, field
from time import perf_counter, process_time
from typing import Any, NamedTuple

import httptools

PATIENCE_SECONDS = 120
CONNECTIONS = 16
BROWSER = {"Accept-Encoding": "gzip", "Accept-Language": "ja"}


@dataclass
class Reply:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    seconds: float = 0

    def ok(self) -> Reply:
        if self.status >= 300:
            raise RuntimeError(f"The server answered {self.status}: {self.content[:300]!r}")
        return self

    @property
    def content(self) -> bytes:
        is_gzipped = self.headers.get("content-encoding") == "gzip"
        return gzip.decompress(self.body) if is_gzipped else self.body

    @property
    def queries(self) -> int:
        return int(self.headers["x-queries"])

    def json(self) -> Any:
        return json.loads(self.ok().content or "null")


def request(
    path: str, headers: dict[str, str] | None = None, method: str = "GET", body: object = None
) -> bytes:
    sent = {"Host": "localhost", **BROWSER, **(headers or {})}
    data = b"" if body is None else json.dumps(body).encode()
    if method != "GET":
        sent |= {"Content-Type": "application/json", "Content-Length": str(len(data))}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in sent.items())]
    return "\r\n".join([*lines, "", ""]).encode() + data


def connect(port: int) -> socket.socket:
    return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)


class Connection:
    def __init__(self, port: int) -> None:
        self.socket = connect(port)
        self._parser = httptools.HttpResponseParser(self)

    def send(self, message: bytes) -> None:
        self.reply, self.sent_at = Reply(), perf_counter()
        self.socket.sendall(message)

    def read(self) -> bool:
        """Take what has arrived, and say whether the reply is whole."""
        if not (data := self.socket.recv(1 << 18)):
            raise ConnectionError("The server closed the connection.")
        self._parser.feed_data(data)
        return bool(self.reply.status)

    def ask(self, message: bytes) -> Reply:
        self.send(message)
        while not self.read():
            pass
        return self.reply

    def on_header(self, name: bytes, value: bytes) -> None:
        self.reply.headers[name.decode().lower()] = value.decode("latin-1")

    def on_body(self, body: bytes) -> None:
        self.reply.body += body

    def on_message_complete(self) -> None:
        self.reply.seconds = perf_counter() - self.sent_at
        self.reply.status = self._parser.get_status_code()


class Rate(NamedTuple):
    per_second: float
    generator_busy: float  # the share of a core that asking took


def rate(port: int, message: bytes, seconds: float) -> Rate:
    """Each connection asks again as soon as it is answered."""
    answered, began, cpu = 0, perf_counter(), process_time()
    with selectors.DefaultSelector() as selector:
        for connection in [Connection(port) for _ in range(CONNECTIONS)]:
            selector.register(connection.socket, selectors.EVENT_READ, connection)
            connection.send(message)
        while selector.get_map():
            for connection in ready(selector):
                if not connection.read():
                    continue
                connection.reply.ok()
                answered += 1
                if perf_counter() < began + seconds:
                    connection.send(message)
                else:
                    selector.unregister(connection.socket)
                    connection.socket.close()
    elapsed = perf_counter() - began
    return Rate(answered / elapsed, (process_time() - cpu) / elapsed)


def ready(selector: selectors.BaseSelector) -> list[Any]:
    if not (found := selector.select(PATIENCE_SECONDS)):
        raise TimeoutError("The server has stopped answering.")
    return [key.data for key, _ in found]
