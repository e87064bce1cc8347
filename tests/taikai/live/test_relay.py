import queue
from contextlib import suppress

import pytest
from redis import Redis

from taikai.live import background
from taikai.live.relay import CHANNEL, Relay
from tests.services import redis_server, wait_until  # noqa: F401
from tests.taikai.live.changes import change

pytestmark = pytest.mark.services


@pytest.fixture
def woken_elsewhere(redis_server, settings, monkeypatch):  # noqa: F811
    """Saves are published from here, and this lists the times that another process is woken."""
    settings.REDIS_URL = redis_server.url
    monkeypatch.setattr("taikai.live.relay.RETRY_SECONDS", 0.05)
    woken = queue.Queue()
    here = background.Background(lambda: None, {})
    elsewhere = Relay(redis_server.url, lambda: woken.put(None))
    here.start()
    elsewhere.listener.start()
    yield woken
    elsewhere.listener.stop()
    here.stop()
    elsewhere.listener.join()


def test_redis_carries_changes_again_after_a_restart(
    transactional_db,
    event,
    redis_server,  # noqa: F811
    woken_elsewhere,
):
    for _ in range(2):
        with Redis.from_url(redis_server.url) as redis:
            wait_until(lambda: redis.pubsub_numsub(CHANNEL)[0][1] == 2)
        # Subscribing wakes it too.
        with suppress(queue.Empty):
            while True:
                woken_elsewhere.get(timeout=0.3)
        change(event)
        woken_elsewhere.get(timeout=15)
        redis_server.kill()
        change(event, announcement="Saved without Redis")
        redis_server.start()
