"""Real processes for tests: PostgreSQL, Redis and Taikai itself, on free loopback ports.

The fixtures are `laptop` (SQLite), `cluster` (PostgreSQL and Redis), `postgres_server` and
`redis_server`. `python -m tests.services COMMAND...` runs a command with TEST_DATABASE_URL set.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
import requests

ROOT = Path(__file__).resolve().parent.parent
PASSWORD = "fictional-password"
SEED = """
from taikai.models import User
from tests.cast import *
organiser = User.objects.create_user("organiser", password={password!r}, can_create_events=True)
event = make_event(organiser=organiser, players={players})
for table in range(1, {games} + 1):
    start_game(event, table)
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what="the condition", seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


def program(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    folders = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


class Process:
    """Can be stopped, killed and started again, with its children. `log` is all that it printed."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, folder, **options):
        self.command, self.options, self.popen = [str(word) for word in command], options, None
        self.log_path = Path(folder) / f"{secrets.token_hex(4)}.log"

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8")

    @property
    def is_running(self):
        return self.popen is not None and self.popen.poll() is None

    def is_ready(self):
        return True

    def start(self):
        with self.log_path.open("a") as log:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )
        wait_until(lambda: not self.is_running or self.is_ready(), self.command, seconds=180)
        assert self.is_running, self.log
        return self

    def stop(self):
        """Ask politely, and return the exit status."""
        try:
            self.popen.send_signal(self.stop_signal)
            return self.popen.wait(30)
        finally:
            self.kill()

    def kill(self):
        if self.is_running:
            os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()


class Redis(Process):
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        options = ["--port", self.port, "--bind", "127.0.0.1", "--save", "", "--dir", folder]
        super().__init__([program("redis-server"), *options], folder)

    def is_ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


class Postgres(Process):
    stop_signal = signal.SIGINT  # its fast shutdown, which drops every connection

    def __init__(self, folder, *settings):
        self.port = free_port()
        owner = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            owner["user"] = "nobody"
            shutil.chown(folder, "nobody")
        data = Path(folder) / "data"
        create = ["--no-sync", "--auth=trust", "--username=taikai", "--encoding=UTF8", "--locale=C"]
        subprocess.run([program("initdb"), *create, data], check=True, capture_output=True, **owner)
        options = ["-D", data, "-p", self.port, "-h", "127.0.0.1", "-k", "", *settings]
        super().__init__([program("postgres"), *options], folder, **owner)

    def url(self, database="postgres"):
        return f"postgres://taikai@127.0.0.1:{self.port}/{database}"

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True

    def new_database(self):
        name = f"taikai_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Server(Process):
    def __init__(self, site, *options):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = site.command("serve", "--port", self.port, *options)
        super().__init__(command, site.folder, env=site.env, cwd=site.cwd)

    def is_ready(self):
        with suppress(requests.ConnectionError, requests.Timeout):
            return http_client().get(f"{self.url}/healthz", timeout=5).ok

    def sign_in(self, username="organiser", password=PASSWORD):
        """A session that is signed in and sends its CSRF token with every request."""
        session = http_client()
        url = f"{self.url}/sign-in/"
        session.headers["X-CSRFToken"] = session.get(url).cookies["csrftoken"]
        answer = session.post(
            url, {"username": username, "password": password}, allow_redirects=False
        )
        assert answer.status_code == 302, answer.text
        session.headers["X-CSRFToken"] = session.cookies["csrftoken"]
        return session


def http_client():
    session = requests.Session()
    session.trust_env = False  # no proxy between us and loopback
    return session


class Site:
    """One installation. Change `env` before starting the processes that should see the change."""

    cwd = ROOT

    def __init__(self, folder, **env):
        self.folder, self.processes = folder, []
        self.data_dir = folder / "data"
        folder.mkdir(exist_ok=True)
        ours = {"TAIKAI_DATA_DIR": str(self.data_dir), "DATABASE_URL": "", "REDIS_URL": ""}
        self.env = os.environ | ours | {"DJANGO_SETTINGS_MODULE": "taikai.settings"} | env

    def command(self, *arguments):
        return [sys.executable, str(ROOT / "manage.py"), *map(str, arguments)]

    def run(self, *arguments, check=True):
        done = subprocess.run(
            self.command(*arguments),
            env=self.env,
            cwd=self.cwd,
            capture_output=True,
            encoding="utf-8",
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def python(self, code):
        """Run code on the site's database, and return what it printed."""
        return self.run("shell", "--no-imports", "--command", code).stdout.strip()

    def seed(self, *, players=16, games=0, then=""):
        """The account `organiser` and the marathon `test-cup`, with games 1, 2… in play."""
        migrate = "from taikai.operations.schema import migrate_if_behind; migrate_if_behind()"
        cast = SEED.format(password=PASSWORD, players=players, games=games)
        return self.python("\n".join([migrate, cast, then]))

    def serve(self, *options):
        return self._started(Server(self, *options))

    def worker(self):
        return self._started(
            Process(self.command("worker"), self.folder, env=self.env, cwd=self.cwd)
        )

    def close(self):
        for process in self.processes:
            if process.is_running:
                process.stop()

    def _started(self, process):
        self.processes.append(process)
        return process.start()


@contextmanager
def running(service_class, *arguments):
    # Not under pytest's own folder, which the user that PostgreSQL runs as cannot enter.
    with tempfile.TemporaryDirectory(prefix="taikai-service-") as folder:
        service = service_class(folder, *arguments)
        try:
            yield service.start()
        finally:
            service.stop()


@pytest.fixture(scope="session")
def postgres_server():
    with running(Postgres) as server:
        yield server


@pytest.fixture
def redis_server():
    with running(Redis) as server:
        yield server


@pytest.fixture
def laptop(tmp_path):
    if os.name != "posix":
        pytest.skip("these tests control processes with POSIX signals")
    site = Site(tmp_path / "laptop")
    yield site
    site.close()


@pytest.fixture
def cluster(tmp_path, postgres_server, redis_server):
    if not postgres_server.is_running:
        postgres_server.start()
    database = postgres_server.new_database()
    site = Site(tmp_path / "cluster", DATABASE_URL=database, REDIS_URL=redis_server.url)
    yield site
    site.close()


if __name__ == "__main__":
    with running(Postgres, "-c", "fsync=off") as postgres:
        env = os.environ | {"TEST_DATABASE_URL": postgres.url()}
        sys.exit(subprocess.call(sys.argv[1:], env=env))
