"""The real application on uvicorn, in a thread of the test process and on the test database."""

import gc
import socket
import threading

import pytest
import uvicorn
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from taikai.live.application import Application
from tests.services import wait_until

# The server's threads cannot share a database in memory. Imports come before it is created.
if connection.vendor == "sqlite" and not connection.settings_dict["TEST"]["NAME"]:
    connection.settings_dict["TEST"]["NAME"] = str(settings.DATA_DIR / "test.sqlite3")


class Site:
    def __init__(self, chores):
        self.chores = chores
        self.port = 0
        self._thread = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.application = Application(WSGIHandler(), self.chores)
        config = uvicorn.Config(
            self.application, lifespan="on", ws="none", log_config=None, timeout_graceful_shutdown=5
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def stop(self):
        if self._thread:
            self.application.end_streams()
            self._server.should_exit = True
            self._thread.join()
            self._thread = None

    def restart(self):
        self.stop()
        self.start()


@pytest.fixture
def chores():
    """None run, or a proposal could change the event in mid-test. Override it to have some."""
    return {}


@pytest.fixture
def site(transactional_db, chores):
    """`site.url`, and `site.stop()`, `site.start()` and `site.restart()` on the same port."""
    running = Site(chores)
    running.start()
    yield running
    running.stop()
    if connection.vendor == "postgresql":
        gc.collect()  # closes the connections of ended threads, which would block DROP DATABASE
