"""The benchmarks run, on small events, and leave nothing out. No time is asserted."""

import pytest
from django.core.management import get_commands

from benchmarks.web import lifetime, reads, standings
from benchmarks.web.commands import COMMANDS, NEVER_END
from benchmarks.web.parts import serving
from benchmarks.web.report import Verdict
from benchmarks.web.routes import API_CALLS, ROUTES, api_visits, page_visits
from benchmarks.web.saving import saving
from benchmarks.web.sites import Site
from benchmarks.web.viewers import watched
from benchmarks.web.writes import time_writes

pytestmark = pytest.mark.services


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    with serving([Site.built(name, folder) for name in ("evening", "16")]) as started:
        yield started


@pytest.mark.soak
def test_every_route_is_timed(servers):
    timings = reads.time_visits(servers, page_visits, samples=1)
    timings |= reads.time_visits(servers, api_visits, samples=1)
    failing = {label for label, each in timings.items() if min(t.status for t in each) >= 400}
    forms = {label for label, each in timings.items() if reads.is_post_only(each)}
    one_off = {"accounts:invitation", "accounts:first_start", "accounts:first_account"}
    assert failing - forms == {"api:unknown", "staff:accept", *one_off}
    assert timings["public:standings"][0].queries > timings["public:standings"][0].warm_queries

    with serving([server.site for server in servers]) as fresh:
        called = {name for server in fresh for name in time_writes(server)}
    called |= {label.split()[0] for label in timings}
    assert called >= API_CALLS.keys()
    assert {API_CALLS[name][1].name if name in API_CALLS else name for name in called} == {*ROUTES}


def test_every_command_is_timed():
    ours = {name for name, app in get_commands().items() if app == "taikai"}
    assert ours == {*COMMANDS, *NEVER_END}


@pytest.mark.soak
def test_every_target_gets_a_figure(servers):
    verdicts = [
        *standings.between_changes(servers, seconds=0.01),
        standings.after_a_game(servers[0], games=2),
        *saving(servers, hands=3),
        lifetime.starting(servers[0].site, starts=1),
    ]
    assert len(verdicts) == 13
    assert all(verdict.figure > 0 for verdict in verdicts)
    delay, _, _, _, save = watched(servers[0], viewers=20, hands=2, pause=0.05)
    assert delay.figure > 0 < save.figure


@pytest.mark.soak
def test_the_plain_view_sums_what_the_standings_do(servers):
    for server in servers:
        plain = server.get(standings.PLAIN).json()["standings"]
        ours = server.get(standings.STANDINGS).json()["standings"]
        totals = {row["player_id"]: row["points"] for row in ours if row["games"]}
        assert totals == {row["player"]: row["total"] / 10 for row in plain} != {}


@pytest.mark.parametrize(
    ("figure", "bound", "outcome"),
    [(2, "≤", "met"), (2, "<", "**missed**"), (1.9, "≥", "**missed**"), (2.1, "≥", "met")],
)
def test_a_verdict_follows_its_bound(figure, bound, outcome):
    assert Verdict("", "", figure, bound, 2).cells()[-1] == outcome
