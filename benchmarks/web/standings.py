"""Reading the standings, between changes and just after a game has ended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from benchmarks.web.client import Rate, rate, request
from benchmarks.web.report import Verdict, ratio
from benchmarks.web.sites import API, PAGE, Server

EMPTY, PLAIN, STANDINGS = "/bench/empty/", "/bench/plain/bench/", f"{API}standings/"
PATHS = {"empty": EMPTY, "plain": PLAIN, "page": PAGE, "API": STANDINGS}
PASSES, SECONDS = 3, 0.7
GAMES = 20


def between_changes(servers: Sequence[Server], seconds: float = SECONDS) -> Iterator[Verdict]:
    runs: dict[tuple[str, str], list[Rate]] = defaultdict(list)
    for _ in range(PASSES):
        for server in servers:
            for name, path in PATHS.items():
                server.get(path).ok()
                runs[server.site.name, name].append(rate(server.port, request(path), seconds))
    rates = {key: median(run.per_second for run in each) for key, each in runs.items()}

    def compared(what: str, ours: tuple[str, str], to: tuple[str, str], least: float) -> Verdict:
        measured = f"{rates[ours]:,.0f} / {rates[to]:,.0f} a second"
        return Verdict(
            f"Standings {ours[1]}, {what}", measured, rates[ours] / rates[to], "≥", least
        )

    first, *larger = (server.site.name for server in servers)
    for name in ("page", "API"):
        yield compared("to the plain view", (first, name), (first, "plain"), 3)
        yield compared("to the empty view", (first, name), (first, "empty"), 1 / 3)
        for event in larger:
            yield compared(f"{event} to {first}", (event, name), (first, name), 1 / 1.5)
    busiest = max(run.generator_busy for each in runs.values() for run in each)
    yield Verdict("The load generator at its busiest", "of one core", 100 * busiest, "<", 90, "%")


def after_a_game(server: Server, games: int = GAMES) -> Verdict:
    """The two views take turns at going first."""
    random, seconds = Random(1), {STANDINGS: list[float](), PLAIN: list[float]()}
    for path in seconds:
        server.get(path).ok()
    for game in range(games):
        players = random.sample(server.site.players, 4)
        server.api("POST", "paper-games/", players=players, scores=server.site.final_scores)
        for path in sorted(seconds, reverse=game % 2 == 0):
            seconds[path].append(server.get(path).ok().seconds)
    what = f"First standings API request after a game, to the plain view, {server.site.name}"
    return ratio(what, median(seconds[STANDINGS]), median(seconds[PLAIN]), 2)
