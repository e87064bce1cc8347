"""One installation for each event, and servers on throwaway copies of it."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from benchmarks.web.client import PATIENCE_SECONDS, Connection, Reply, request

ROOT = Path(__file__).resolve().parents[2]
PRODUCT, WITH_BASELINES = ("manage.py",), ("-m", "benchmarks.web")
PAGE, API = "/e/bench/", "/api/v1/events/bench/"
COUNTED = {"X-Queries": "?"}
CSRF = "benchmark".ljust(32, "0")


def environment(data: Path | str) -> dict[str, str]:
    """The defaults, whatever the developer has configured."""
    inherited = {name: value for name, value in os.environ.items() if "TAIKAI_" not in name}
    services = dict.fromkeys(("DATABASE_URL", "REDIS_URL", "EMAIL_URL"), "")
    ours = {"DJANGO_SETTINGS_MODULE": "taikai.settings", "TAIKAI_DATA_DIR": str(data)}
    return inherited | services | ours | {"TAIKAI_LOG_LEVEL": "warning"}


def python(data: Path, *arguments: object) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=environment(data), cwd=ROOT, encoding="utf-8")


@dataclass(frozen=True)
class Site:
    name: str
    data: Path
    is_rolling: bool
    players: list[int]
    games: int
    hands: int
    finished_game: int
    final_scores: list[int]
    cookie: str
    link: str
    token: str

    @classmethod
    def built(cls, name: str, folder: Path) -> Self:
        data, facts = folder / name, folder / f"{name}.json"
        if not facts.exists():
            shutil.rmtree(data, ignore_errors=True)
            facts.write_text(python(data, *WITH_BASELINES, "build", name))
        return cls(name, data, **json.loads(facts.read_text()))

    @property
    def signed_in(self) -> dict[str, str]:
        return {"Cookie": f"{self.cookie}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    @property
    def bearer(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    @contextmanager
    def copy(self) -> Iterator[Self]:
        with TemporaryDirectory(dir=self.data.parent) as folder:
            yield replace(self, data=shutil.copytree(self.data, Path(folder) / "data"))

    @contextmanager
    def serving(self, program: tuple[str, ...] = WITH_BASELINES) -> Iterator[Server]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [sys.executable, *program, "serve", "--port", str(port)]
        with self.copy() as site:
            began, env = time.perf_counter(), environment(site.data)
            with subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
                try:
                    server = Server(site, port, process.pid, _first_connection(port, process))
                    with server.connection.socket:
                        server.get("/healthz").ok()
                        server.seconds_to_answer = time.perf_counter() - began
                        yield server
                finally:
                    process.kill()


@dataclass
class Server:
    site: Site
    port: int
    pid: int
    connection: Connection
    seconds_to_answer: float = 0

    def get(self, path: str, headers: dict[str, str] | None = None) -> Reply:
        return self.connection.ask(request(path, headers))

    def api(self, method: str, address: str, **body: object) -> Any:
        sent = request(API + address, self.site.bearer, method, body or None)
        return self.connection.ask(sent).json()

    def status(self, name: str) -> int:
        """A figure from Linux's /proc, such as `Threads`, or `VmRSS` in KiB."""
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))

    def database_connections(self) -> int:
        """Each holds SQLite's log open."""
        files = Path(f"/proc/{self.pid}/fd").iterdir()
        return sum(file.resolve().name == "taikai.sqlite3-wal" for file in files)


def _first_connection(port: int, process: subprocess.Popen[bytes]) -> Connection:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            return Connection(port)
        time.sleep(0.005)
    raise RuntimeError("The server did not start.")
