"""Rendered answers, kept in this process for as long as their event stands still."""

import gzip
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from weakref import WeakValueDictionary

from taikai.live.stamps import Basis

ENTRY_OVERHEAD_BYTES = 4096


@dataclass
class Answer:
    basis: Basis
    status: int
    headers: dict[str, str]
    body: bytes

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)


class Store:
    """Holds one answer per address, and forgets the least recently used beyond `max_bytes`."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.size = 0
        self._answers: OrderedDict[Hashable, tuple[Answer, int]] = OrderedDict()
        self._rendering: WeakValueDictionary[Hashable, Lock] = WeakValueDictionary()
        self._lock = Lock()

    def get(self, key: Hashable, basis: Basis, render: Callable[[], Answer]) -> Answer:
        """Those who miss together wait for one render."""
        if answer := self._find(key, basis):
            return answer
        with self._lock:
            rendering = self._rendering.setdefault(key, Lock())
        with rendering:
            return self._find(key, basis) or self._keep(key, render())

    def latest(self, key: Hashable) -> Answer | None:
        """It may be out of date."""
        with self._lock:
            answer, _ = self._answers.get(key, (None, 0))
            if answer:
                self._answers.move_to_end(key)
            return answer

    def _find(self, key: Hashable, basis: Basis) -> Answer | None:
        answer = self.latest(key)
        return answer if answer and answer.basis == basis else None

    def _keep(self, key: Hashable, answer: Answer) -> Answer:
        size = len(answer.body) + len(str(key)) + ENTRY_OVERHEAD_BYTES
        if answer.status != 200 or size > self.max_bytes:
            return answer
        with self._lock:
            _, replaced = self._answers.pop(key, (None, 0))
            self._answers[key] = answer, size
            self.size += size - replaced
            while self.size > self.max_bytes:
                _, (_, freed) = self._answers.popitem(last=False)
                self.size -= freed
        return answer
