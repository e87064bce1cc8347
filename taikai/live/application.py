"""The ASGI application: the stream on the event loop, and all else on Django's threads."""

import asyncio
from contextlib import suppress
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler

from taikai.live.background import Background
from taikai.live.bodies import BodyReader, has_body
from taikai.live.chores import Chore, standard_chores
from taikai.live.hub import Hub
from taikai.live.process import make_room_for_streams, on_exit_signal
from taikai.live.protocol import Receive, Scope, Send
from taikai.live.refusing import TurnedAway
from taikai.live.saves import Saves
from taikai.live.stamps import read_stamps
from taikai.live.stream import stream
from taikai.live.tickets import STREAM_PATH

DJANGO_THREADS = 8


class Application:
    """Serves once. SIGINT and SIGTERM end its streams, so shutdown does not wait for them."""

    def __init__(self, django: WSGIHandler, chores: dict[str, Chore] | None = None) -> None:
        # With no limit on the queue, a thread never waits for a phone that reads slowly.
        self._django: Any = WSGIMiddleware(
            cast(Any, django), workers=DJANGO_THREADS, send_queue_size=0
        )
        self._bodies, self._saves = BodyReader(), Saves()
        self._background = Background(self._follow, standard_chores() if chores is None else chores)
        self.hub = Hub(django, self._saves, self._background.follower.wake)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        try:
            await self._route(scope, receive, send)
        except TurnedAway as refusal:
            await refusal.answer(scope, send)

    def end_streams(self) -> None:
        """From any thread. Viewers reconnect by themselves once a server is back."""
        self._loop.call_soon_threadsafe(self.hub.close)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == STREAM_PATH and scope.get("method") == "GET":
            await stream(self.hub, scope, receive, send)
        elif scope["type"] == "http" and has_body(scope):
            async with self._bodies.whole(scope, receive) as request:
                with self._saves.one():
                    await self._django(*request, send)
        else:
            await self._django(scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        self._loop = asyncio.get_running_loop()
        self.hub.max_streams = make_room_for_streams(self.hub.max_streams)
        on_exit_signal(self.end_streams)
        pushing = asyncio.create_task(self.hub.run())
        self._background.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self._background.stop()
        pushing.cancel()
        with suppress(asyncio.CancelledError):
            await pushing
        self._django.executor.shutdown(wait=False)
        await send({"type": "lifespan.shutdown.complete"})

    def _follow(self) -> None:
        if watched := self.hub.watched_events():
            self._loop.call_soon_threadsafe(self.hub.follow, read_stamps(watched))
