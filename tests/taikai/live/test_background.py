import queue
import signal
import threading

import pytest

from taikai.live import process
from taikai.live.background import Background
from taikai.live.chores import standard_chores
from taikai.live.workers import Worker
from tests.taikai.live.changes import change


def test_chores_run_after_a_change_and_a_slow_one_delays_no_other(
    transactional_db, event, monkeypatch
):
    monkeypatch.setattr("taikai.live.chores.EVERY_SECONDS", None)
    runs, mail_server = queue.Queue(), threading.Event()
    background = Background(lambda: None, {"slow": lambda now: mail_server.wait(), "a": runs.put})
    background.start()
    at_start = runs.get(timeout=15)
    change(event)
    assert runs.get(timeout=15) > at_start
    mail_server.set()
    background.stop()


def test_a_worker_survives_a_fault_and_logs_it_once(caplog):
    divisors, recovered = [1, 0, 0, 0], threading.Event()

    def job():
        if divisors and 1 / divisors.pop():
            recovered.set()

    worker = Worker("Dividing", job, every=0.001)
    worker.start()
    assert recovered.wait(15)
    worker.stop()
    worker.join()
    assert caplog.messages == ["Dividing failed and will be tried again", "Dividing works again"]


def test_with_redis_the_outbox_is_left_to_celery(settings):
    assert set(standard_chores()) == {"Seating", "Operations", "Outbox"}
    settings.REDIS_URL = "redis://127.0.0.1/"
    assert set(standard_chores()) == {"Seating", "Operations"}


@pytest.mark.parametrize(
    ("limits", "raised_to", "streams"),
    [((256, 10**6), 10_512, 10_000), ((1024, 4096), 4096, 3584), ((256, 256), 256, 128)],
)
def test_streams_leave_files_for_everything_else(monkeypatch, limits, raised_to, streams):
    resource, asked = pytest.importorskip("resource"), []
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits)
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: asked.append(new))
    assert process.make_room_for_streams(10_000) == streams
    assert asked == [(raised_to, limits[1])]


def test_an_exit_signal_ends_streams_and_still_reaches_the_server(monkeypatch):
    calls = []
    handlers = {signal.SIGINT: signal.SIG_IGN, signal.SIGTERM: lambda *_: calls.append("server")}
    monkeypatch.setattr(signal, "getsignal", handlers.get)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    process.on_exit_signal(lambda: calls.append("streams"))
    handlers[signal.SIGTERM](signal.SIGTERM, None)
    assert calls == ["streams", "server"]
    assert handlers[signal.SIGINT] == signal.SIG_IGN
