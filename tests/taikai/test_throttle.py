import pytest
import time_machine
from django.core.cache import cache

from taikai.throttle import Limit, TooFast
from tests.cast import NIGHT

TWICE = Limit("twice", tries=2, seconds=60)


@pytest.fixture(autouse=True)
def clock():
    cache.clear()
    with time_machine.travel(NIGHT, tick=False) as traveller:
        yield traveller


def test_a_limit_is_per_caller_and_lifts_by_itself(clock):
    TWICE.spend("a")
    clock.shift(45)
    TWICE.spend("a")
    with pytest.raises(TooFast, match="Wait 15 seconds"):
        TWICE.spend("a")
    TWICE.spend("b")
    clock.shift(15)
    TWICE.spend("a")


@pytest.mark.services
def test_processes_share_a_count_in_redis_and_keep_their_own_without_it(
    redis_server, settings, client, db
):
    shared = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": redis_server.url,
    }
    settings.CACHES = settings.CACHES | {"shared": shared}
    TWICE.spend("a")
    cache.clear()  # as another process
    TWICE.spend("a")
    with pytest.raises(TooFast):
        TWICE.spend("a")
    assert client.get("/healthz").json() == {"status": "ok", "database": "ok", "redis": "ok"}
    redis_server.stop()
    TWICE.spend("a")
    TWICE.spend("a")
    with pytest.raises(TooFast):
        TWICE.spend("a")
    health = client.get("/healthz")
    assert (health.status_code, health.json()["status"]) == (200, "degraded")
