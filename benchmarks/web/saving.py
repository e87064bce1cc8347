"""Saving a hand, with nobody watching."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.web.report import Verdict, ratio
from benchmarks.web.scorer import Scorer
from benchmarks.web.sites import Server
from benchmarks.web.standings import EMPTY

HANDS = 100
WAYS = {"entry screen": False, "API": True}


def saving(servers: Sequence[Server], hands: int = HANDS) -> Iterator[Verdict]:
    runs: dict[tuple[str, str], list[float]] = defaultdict(list)
    scorers = [Scorer(server) for server in servers]
    for _ in range(hands):
        for scorer in scorers:
            event = scorer.server.site.name
            for way, by_api in WAYS.items():
                runs[event, way].append(scorer.save(by_api=by_api).seconds)
            runs[event, "empty"] += [scorer.server.get(EMPTY).ok().seconds for _ in range(5)]
    seconds = {key: median(each) for key, each in runs.items()}
    first, *larger = (server.site.name for server in servers)
    for way in WAYS:
        what = f"Saving a hand by the {way}"
        yield ratio(f"{what}, to the empty view", seconds[first, way], seconds[first, "empty"], 30)
        for event in larger:
            yield ratio(
                f"{what}, {event} to {first}", seconds[event, way], seconds[first, way], 1.5
            )
