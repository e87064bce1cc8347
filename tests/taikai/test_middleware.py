import gzip
import sqlite3

import pytest
from django.db import OperationalError, connection


@pytest.fixture
def versioned(settings):
    settings.STATIC_URL = "/static/v-present/"


def test_static_files_are_compressed_and_kept_for_good(client, versioned, settings):
    answer = client.get("/static/v-present/js/theme.js", headers={"Accept-Encoding": "gzip"})
    source = settings.PACKAGE_DIR / "static/js/theme.js"
    assert gzip.decompress(answer.content) == source.read_bytes()
    assert answer["Content-Type"].startswith("text/javascript")
    assert answer["Cache-Control"] == "max-age=31536000, immutable"


@pytest.mark.parametrize("folder", ["/static/v-older/", "/static/"])
def test_another_releases_address_is_served_but_not_kept(client, versioned, folder):
    answer = client.get(f"{folder}img/logo.svg")
    assert (answer["Content-Type"], answer["Cache-Control"]) == ("image/svg+xml", "no-cache")
    again = client.get(f"{folder}img/logo.svg", headers={"If-None-Match": answer["ETag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("name", ["nothing.js", "css", "../settings.py", "a%00b"])
def test_only_static_files_are_served(client, name):
    answer = client.get(f"/static/{name}")
    assert (answer.status_code, answer["Content-Type"]) == (404, "text/html; charset=utf-8")


def test_pages_forbid_inline_code_and_framing(client, db):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_the_machines_own_address_is_the_only_new_host(client, db, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    own = {"asgi.scope": {"server": ("192.0.2.7", 8000)}, "SERVER_NAME": "other.invalid"}
    assert client.get("/healthz", HTTP_HOST="192.0.2.7:8000", **own).json()["status"] == "ok"
    assert client.get("/healthz", HTTP_HOST="other.invalid", **own).status_code == 400


def failing(sqlite_code):
    def fail(*_):
        cause = sqlite3.OperationalError()
        cause.sqlite_errorname = sqlite_code
        raise OperationalError("made to fail") from cause

    return connection.execute_wrapper(fail)


@pytest.mark.parametrize(
    ("sqlite_code", "code"), [("SQLITE_FULL", "disk_full"), ("SQLITE_BUSY", "database_unavailable")]
)
def test_a_failing_database_is_explained_to_programs(client, db, sqlite_code, code):
    with failing(sqlite_code):
        answer = client.get("/sign-in/", headers={"Accept": "application/json"})
    assert (answer.status_code, answer.json()["error"]["code"]) == (503, code)


def test_a_failing_database_is_explained_to_people(client, db):
    with failing("SQLITE_FULL"):
        page, health = client.get("/sign-in/", HTTP_ACCEPT_LANGUAGE="ja"), client.get("/healthz")
    assert "ディスクに書き込めません" in page.text
    assert (health.status_code, health.json()) == (503, {"status": "down", "database": "down"})
