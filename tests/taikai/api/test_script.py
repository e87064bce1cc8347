"""The manual's own script, against the real server."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.utils import timezone

from taikai.models.token import Token
from tests.services import ROOT, http_client
from tests.taikai.live.server import chores, site  # noqa: F401
from tournament.models import Event


@pytest.fixture
def night():
    """The real clock, which the script's process has too."""


@pytest.fixture
def secret(site, organiser):  # noqa: F811
    return Token.issue(organiser, "Script", "organiser", now=timezone.now())[1]


def test_the_script_in_the_manual_runs_an_event(site, secret):  # noqa: F811
    [script] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    environment = os.environ | {"TAIKAI_TOKEN": secret, "no_proxy": "*"}
    command = [sys.executable, "-S", "-c", script, site.url]  # -S: the standard library only
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stderr
    rows = [line.split("\t") for line in ran.stdout.splitlines()]
    assert [row[2] for row in rows] == ["2"] * 8
    assert sum(float(row[3]) for row in rows) == 0
    assert 3990 < sum(int(row[4]) for row in rows) <= 4000  # a shared prize is rounded down
    assert Event.objects.get().closed_at


def test_repeats_sent_at_once_write_once(site, secret, event):  # noqa: F811
    headers = {"Authorization": f"Bearer {secret}", "Idempotency-Key": "once"}
    body = {"player": event.players.first().pk, "points": -10, "reason": "Late"}

    def send(_):
        address = f"{site.url}/api/v1/events/test-cup/adjustments/"
        with http_client() as client:
            return client.post(address, json=body, headers=headers)

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(send, range(8)))
    assert {(each.status_code, each.json()["id"]) for each in answers} == {
        (201, event.adjustments.get().pk)
    }
    assert sum("Idempotent-Replayed" in each.headers for each in answers) == 7
