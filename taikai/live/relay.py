"""Tells the other web processes, through Redis, to look at the database now rather than soon."""

from collections.abc import Callable
from secrets import token_hex

from redis import Redis

from taikai.live.workers import Worker

CHANNEL = "taikai:changed"
TIMEOUT_SECONDS = 2
LISTEN_SECONDS = 0.5
RETRY_SECONDS = 1.0


class Relay:
    """Both directions have their own thread, so a save never waits for Redis."""

    def __init__(self, url: str, on_change: Callable[[], None]) -> None:
        self._redis = Redis.from_url(
            url,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            health_check_interval=10,
        )
        self._on_change = on_change
        self._sender = token_hex(8).encode()
        self.publisher = Worker("Publishing to Redis", self._publish, every=None)
        self.listener = Worker("Listening to Redis", self._listen, every=RETRY_SECONDS)

    def _publish(self) -> None:
        self._redis.publish(CHANNEL, self._sender)

    def _listen(self) -> None:
        with self._redis.pubsub() as subscription:
            subscription.subscribe(CHANNEL)
            while not self.listener.is_stopping:
                # The confirmation counts too: changes may have been missed before it.
                message = subscription.get_message(timeout=LISTEN_SECONDS)
                if message and message["data"] != self._sender:
                    self._on_change()
