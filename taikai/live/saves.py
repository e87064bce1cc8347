"""Staff come before spectators: rendering and sending pause while a save is being answered."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

# A request that takes longer than this is an import or a search, and nothing waits for it.
RIGHT_OF_WAY_SECONDS = 0.1


class Saves:
    def __init__(self) -> None:
        self._under_way: dict[asyncio.Future[None], float] = {}

    @contextmanager
    def one(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._under_way[done] = loop.time() + RIGHT_OF_WAY_SECONDS
        try:
            yield
        finally:
            del self._under_way[done]
            done.set_result(None)

    async def give_way(self) -> None:
        await asyncio.sleep(0)
        now = asyncio.get_running_loop().time()
        if young := {done: until for done, until in self._under_way.items() if until > now}:
            await asyncio.wait(young, timeout=max(young.values()) - now)
