"""Who is reading. Every query of results takes an audience, so a freeze cannot be forgotten."""

from dataclasses import dataclass
from typing import Self

from tournament.models import Event, Hanchan


@dataclass(frozen=True)
class Audience:
    event: Event
    frozen_in: int | None

    @classmethod
    def public(cls, event: Event) -> Self:
        return cls(event, event.frozen_in)

    @classmethod
    def staff(cls, event: Event) -> Self:
        return cls(event, None)

    @property
    def is_frozen(self) -> bool:
        return self.frozen_in is not None

    @property
    def version(self) -> int:
        """Read versioned rows as of this, which also gives one request one consistent view."""
        return self.event.version if self.frozen_in is None else self.frozen_in

    def sees_live(self, game: Hanchan) -> bool:
        """Whether the game's own row (its state and flags) holds nothing later than the freeze."""
        return self.frozen_in is None or game.revision <= self.frozen_in
