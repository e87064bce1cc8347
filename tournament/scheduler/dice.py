"""Chance that a seed repeats on every machine and Python version."""

from collections.abc import Iterable, Sequence
from random import Random


class Dice:
    """Built on `Random.random` alone: Python promises its sequence, but not that of `shuffle`."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick[T](self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def run_of[T](self, count: int, items: list[T]) -> list[T]:
        """Up to `count` neighbouring items, from anywhere in the list and round its end."""
        start = self.below(len(items))
        return (items[start:] + items[:start])[:count]

    def shuffled[T](self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
