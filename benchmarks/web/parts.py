"""The parts of the report that need the three events."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from benchmarks.web import lifetime, reads, standings
from benchmarks.web.commands import COMMANDS, time_commands
from benchmarks.web.report import ms, print_table, print_verdicts
from benchmarks.web.routes import API_CALLS, api_visits, page_visits
from benchmarks.web.saving import saving
from benchmarks.web.sites import Server, Site
from benchmarks.web.viewers import watched
from benchmarks.web.writes import time_writes

Sites = Sequence[Site]


@contextmanager
def serving(sites: Sites) -> Iterator[list[Server]]:
    with ExitStack() as stack:
        yield [stack.enter_context(site.serving()) for site in sites]


def report_standings(sites: Sites) -> None:
    with serving(sites) as servers:
        verdicts = [*standings.between_changes(servers), *map(standings.after_a_game, servers)]
    print_verdicts("Standings", verdicts)


def report_saving(sites: Sites) -> None:
    with serving(sites) as servers:
        print_verdicts("Saving", saving(servers))


def report_viewers(sites: Sites) -> None:
    with sites[0].serving() as server:
        print_verdicts("Viewers", watched(server))


def report_lifetime(sites: Sites) -> None:
    print_verdicts("Start and memory", [lifetime.starting(sites[-1]), lifetime.a_day(sites[0])])


def report_reads(sites: Sites) -> None:
    with serving(sites) as servers:
        timings = reads.time_visits(servers, page_visits) | reads.time_visits(servers, api_visits)
    title = "Pages and API reads: ms first / after a change / warm · queries after a change / warm"
    print_table(title, ["GET", *(site.name for site in sites)], reads.rows(timings))
    forms = [label for label, each in timings.items() if reads.is_post_only(each)]
    print(
        f"\nThese take only POST, and their actions are timed through the API: {', '.join(forms)}"
    )
    print_verdicts("Growth", reads.growth(timings))


def report_writes(sites: Sites) -> None:
    with serving(sites) as servers:
        runs = [time_writes(server) for server in servers]
    rows = (
        [
            name,
            *(
                f"{ms(run[name].seconds)} · {run[name].queries}" if name in run else ""
                for run in runs
            ),
        ]
        for name, (endpoint, _) in API_CALLS.items()
        if endpoint.method != "GET"
    )
    print_table("API writes: ms · queries", ["call", *(site.name for site in sites)], rows)


def report_commands(sites: Sites) -> None:
    runs = [time_commands(site) for site in sites]
    rows = ([name, *(run[name] for run in runs)] for name in COMMANDS)
    print_table("Commands: ms · queries", ["command", *(site.name for site in sites)], rows)


PARTS: dict[str, Callable[[Sites], None]] = {
    "standings": report_standings,
    "saving": report_saving,
    "viewers": report_viewers,
    "lifetime": report_lifetime,
    "reads": report_reads,
    "writes": report_writes,
    "commands": report_commands,
}
