"""Server-sent events, encoded and compressed once however many viewers get them."""

import json
import time
import zlib
from functools import cached_property, lru_cache
from typing import Any

GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"


class Message:
    def __init__(self, kind: str, data: Any, stamp: str = "") -> None:
        identity = f"id: {stamp}\n" if stamp else ""
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        self.plain = f"event: {kind}\n{identity}data: {text}\n\n".encode()

    @cached_property
    def deflated(self) -> bytes:
        """Blocks that refer to nothing before them, so they can continue anyone's gzip stream."""
        compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return compressor.compress(self.plain) + compressor.flush(zlib.Z_FULL_FLUSH)


def beat() -> Message:
    """Tells a viewer that it is connected and up to date, and the time in milliseconds."""
    return _beat_at(int(time.time() * 20) * 50)


@lru_cache(maxsize=1)
def _beat_at(milliseconds: int) -> Message:
    return Message("beat", milliseconds)
