import signal
import sys

import pytest

from tests.faults.hall import Hall
from tests.services import http_client


def health(hall):
    return http_client().get(f"{hall.server.url}/healthz").json()["status"]


def test_entry_and_sign_in_go_on_without_redis(cluster, redis_server):
    hall = Hall(cluster, games=32)
    with hall.playing(hall.add_phones(4)):
        hall.wait_for_hands(10)
        redis_server.kill()
        hall.wait_for_hands(20)
        hall.server.sign_in()
        assert health(hall) == "degraded"
        redis_server.start()
        hall.wait_for_hands(10)
        assert health(hall) == "ok"
    assert not hall.troubles()
    hall.audit("Redis killed")


@pytest.mark.parametrize("restarts", [2, pytest.param(20, marks=pytest.mark.soak)])
def test_entry_resumes_after_postgresql_restarts(cluster, postgres_server, restarts):
    hall = Hall(cluster, games=32 + 2 * restarts)
    with hall.playing(hall.add_phones(4)):
        # SIGINT is its fast shutdown. SIGQUIT is a crash, which it recovers from at the next start.
        for how in [signal.SIGINT, signal.SIGQUIT] * (restarts // 2):
            hall.wait_for_hands(10)
            postgres_server.popen.send_signal(how)
            postgres_server.popen.wait()
            assert health(hall) == "down"
            postgres_server.start()
        hall.wait_for_hands(10)
    assert hall.troubles()["database_unavailable"] >= restarts
    assert "no answer" not in hall.troubles()
    hall.audit(f"{restarts} restarts of PostgreSQL")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files with prlimit")
def test_a_full_disk_is_explained_and_the_hand_is_saved_later(laptop):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    hall = Hall(laptop, games=32)
    phones = hall.add_phones(4)
    with hall.playing(phones):
        hall.wait_for_hands(4)
        # The limit falls inside a page, so the write that meets it is torn.
        room = (laptop.data_dir / "taikai.sqlite3-wal").stat().st_size // 2 + 1001
        prlimit(hall.server.popen.pid, RLIMIT_FSIZE, (room, RLIM_INFINITY))
        try:
            hall.wait_for(lambda: all(each.troubles["disk_full"] for each in phones), "refusals")
            assert "Player 01" in http_client().get(f"{hall.server.url}/e/test-cup/").text
        finally:
            prlimit(hall.server.popen.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        hall.wait_for_hands(10)
    assert set(hall.troubles()) == {"disk_full"}
    hall.server.kill()
    hall.audit("Full disk")
