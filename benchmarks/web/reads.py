"""Timing every GET: the first after a start, the first after a result changes, and a repeat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from http import HTTPStatus
from statistics import median
from typing import NamedTuple

from benchmarks.web.client import Reply
from benchmarks.web.report import Verdict, ms, ratio
from benchmarks.web.routes import Visit
from benchmarks.web.sites import COUNTED, Server, Site

SAMPLES = 3
SLOW_SECONDS = 1  # one sample is enough
DOWNLOADS = ("exchange:workbook", "exchange:csv", "exchange:event_file")


class Timing(NamedTuple):
    status: int
    first: float = 0
    changed: float = 0
    warm: float = 0
    queries: int = 0  # after a change
    warm_queries: int = 0

    def __str__(self) -> str:
        if self.status >= 400:
            return f"({self.status})"
        times = " / ".join(map(ms, (self.first, self.changed, self.warm)))
        return f"{times} · {self.queries} / {self.warm_queries}"


Timings = dict[str, list[Timing]]


def time_visits(
    servers: Sequence[Server], visits: Callable[[Site], Iterable[Visit]], samples: int = SAMPLES
) -> Timings:
    return {
        same[0].label: [_time(*each, samples) for each in zip(servers, same, strict=True)]
        for same in zip(*(visits(server.site) for server in servers), strict=True)
    }


def rows(timings: Timings) -> Iterator[list[object]]:
    for label, each in timings.items():
        if not is_post_only(each):
            yield [label, *each]


def is_post_only(timings: list[Timing]) -> bool:
    return all(each.status == HTTPStatus.METHOD_NOT_ALLOWED for each in timings)


def growth(timings: Timings) -> Iterator[Verdict]:
    """The second event is the first with ten times the games."""
    pairs = {label: each[:2] for label, each in timings.items() if each[0].status < 400}
    files = {label: pairs.pop(label) for label in list(pairs) if label.startswith(DOWNLOADS)}
    for name, group in (("Pages and API reads", pairs), ("Downloads", files)):
        more = [label for label, (short, long) in group.items() if long.queries > short.queries]
        what = f"{name} with more queries at ten times the games"
        yield Verdict(what, ", ".join(more) or f"none of {len(group)}", len(more), "≤", 0, "")
        label, (short, long) = max(group.items(), key=lambda x: x[1][1].changed / x[1][0].changed)
        what = f"{name}, the steepest at ten times the games: {label}"
        yield ratio(what, long.changed, short.changed, 10)


def _time(server: Server, visit: Visit, samples: int) -> Timing:
    def get() -> Reply:
        return server.get(visit.path, visit.headers | COUNTED)

    if (first := get()).status >= 400:
        return Timing(first.status)
    changed: list[Reply] = []
    warm: list[Reply] = []
    while len(changed) < samples and not any(each.seconds > SLOW_SECONDS for each in changed):
        for change in ("void", "restore"):
            server.api("POST", f"games/1/{change}/", reason="Benchmark")
        changed.append(get())
        warm.append(get())
    slow, fast = (median(each.seconds for each in replies) for replies in (changed, warm))
    return Timing(first.status, first.seconds, slow, fast, changed[-1].queries, warm[-1].queries)
