"""From saving a hand to its arrival at a crowd that watches the standings page."""

import re
import selectors
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from statistics import median, quantiles
from time import perf_counter, sleep

from benchmarks.web.client import Reply, connect, ready, request
from benchmarks.web.report import Verdict, ms, ratio
from benchmarks.web.scorer import Scorer
from benchmarks.web.sites import PAGE, Server
from taikai.live.process import make_room_for_streams

VIEWERS, HANDS, PAUSE_SECONDS = 5000, 10, 1.0
BROADCAST = "/bench/broadcast/"
BEAT_BYTES = 100  # anything shorter is a heartbeat, not a page
LIVE = re.compile(r'data-live="([^"]+)" data-live-stamp="([^"]+)"')


@dataclass
class Crowd:
    server: Server
    selector: selectors.BaseSelector
    sockets: list[socket.socket]
    delays: list[float] = field(default_factory=list)
    message_bytes: list[int] = field(default_factory=list)

    def idle(self, seconds: float) -> None:
        """Take whatever else is sent, so that none of it passes for the next message."""
        end = perf_counter() + seconds
        while (found := self.selector.select(max(0, end - perf_counter()))) or perf_counter() < end:
            for key, _ in found:
                _receive(key.data)

    def watch(self, message: bytes) -> Reply:
        """Send a request, and note when each viewer gets what it causes."""
        asker, waiting = self.server.connection, set(self.sockets)
        self.selector.register(asker.socket, selectors.EVENT_READ, asker)
        asker.send(message)
        while waiting or not asker.reply.status:
            for each in ready(self.selector):
                if each is asker:
                    asker.read()
                    asker.reply.ok()
                elif (size := _receive(each)) > BEAT_BYTES and each in waiting:
                    self.delays.append(perf_counter() - asker.sent_at)
                    self.message_bytes.append(size)
                    waiting.remove(each)
        self.selector.unregister(asker.socket)
        return asker.reply

    @property
    def p99(self) -> float:
        return quantiles(self.delays, n=100)[-1]


@contextmanager
def crowd_at(server: Server, paths: list[str]) -> Iterator[Crowd]:
    if make_room_for_streams(len(paths)) < len(paths):
        raise RuntimeError("Too few open files are allowed. Raise `ulimit -n`.")
    with ExitStack() as stack:
        crowd = Crowd(server, stack.enter_context(selectors.DefaultSelector()), [])
        for path in paths:
            viewer = stack.enter_context(connect(server.port))
            viewer.sendall(request(path))
            if not viewer.recv(1 << 16).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"A viewer was turned away from {path}")
            viewer.setblocking(False)
            crowd.sockets.append(viewer)
            crowd.selector.register(viewer, selectors.EVENT_READ, viewer)
        yield crowd


def stream_of(page: Reply) -> str | None:
    found = LIVE.search(page.ok().content.decode())
    return found and f"{found[1]}&since={found[2]}"


def watched(
    server: Server, viewers: int = VIEWERS, hands: int = HANDS, pause: float = PAUSE_SECONDS
) -> Iterator[Verdict]:
    scorer, alone, crowded = Scorer(server), [], []
    for _ in range(hands):
        sleep(pause)
        alone.append(scorer.save().seconds)
    stream = str(stream_of(server.get(PAGE)))
    before = _footprint(server)
    with crowd_at(server, [stream] * viewers) as ours:
        for _ in range(hands):
            ours.idle(pause)
            reply = ours.watch(scorer.next_hand())
            crowded.append(reply.seconds)
            scorer.follow(reply)
        memory, threads, connections = map(int.__sub__, _footprint(server), before, strict=True)
    with crowd_at(server, [BROADCAST] * viewers) as bare:
        text = "x" * int(median(ours.message_bytes))
        for _ in range(hands):
            bare.idle(pause)
            bare.watch(request(BROADCAST, method="POST", body=text))
        server.connection.ask(request(BROADCAST, method="POST"))

    save, crowd = median(alone), f"with {viewers:,} viewers"
    what = f"Save to screen {crowd}, p99, to the bare broadcast plus the save"
    measured = f"{ms(ours.p99)} / ({ms(bare.p99)} + {ms(save)}) ms"
    yield Verdict(what, measured, ours.p99 / (bare.p99 + save), "≤", 2)
    yield Verdict("Memory per viewer", f"{memory:,} KiB in all", memory / viewers, "<", 50, " KiB")
    for name, added in (("Threads", threads), ("Database connections", connections)):
        yield Verdict(
            f"{name} per viewer", f"{added} more in all", round(added / viewers, 2), "≤", 0, ""
        )
    yield ratio(f"Saving a hand {crowd}, to saving with none", median(crowded), save, 3)


def _footprint(server: Server) -> tuple[int, int, int]:
    return server.status("VmRSS"), server.status("Threads"), server.database_connections()


def _receive(viewer: socket.socket) -> int:
    if not (data := viewer.recv(1 << 16)):
        raise ConnectionError("The server dropped a viewer.")
    return len(data)
