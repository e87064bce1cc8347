"""A seeded night of play, through the same actions as staff use."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

from scoring.actions.entry import record_hand
from scoring.actions.marks import mark_hand
from scoring.sheet import state_of, terms_of
from taikai.demo.hands import random_hand, roll_dice
from tournament.actions.proposals import confirm_proposal, propose_if_due
from tournament.editing import Actor
from tournament.models import Event, Hanchan
from tournament.regulation import regulation_in_force

DEMO_STAFF = Actor("Demo staff")
SECONDS_PER_HAND = (150, 420)


@dataclass
class Simulation:
    event: Event
    rng: Random
    now: datetime
    hand_ends: dict[Hanchan, datetime] = field(default_factory=dict)

    def play_until(self, end: datetime) -> None:
        """Stops early when no table is in play and none can start."""
        self._seat_free_players()
        while self.hand_ends:
            game = min(self.hand_ends, key=self.hand_ends.__getitem__)
            if self.hand_ends[game] > end:
                return
            self.now = self.hand_ends.pop(game)
            play_hand(game, self.rng, self.now)
            if game.status == Hanchan.Status.RUNNING:
                self._deal(game)
            if game.released_at or self.event.wait_began_at:
                self._seat_free_players()

    def seat(self, games: Iterable[Hanchan]) -> None:
        for game in games:
            game.event = self.event
            self._deal(game)

    def mark_dice(self) -> None:
        """Show each table's special rule for the hand in play, as staff would."""
        for game in self.hand_ends:
            if dice := roll_dice(self.rng, terms_of(game)):
                mark_hand(game, dice, after=game.last_key, actor=DEMO_STAFF, now=self.now)

    def _seat_free_players(self) -> None:
        if not (self.event.is_rolling and regulation_in_force(self.event, self.now)):
            return
        if proposal := propose_if_due(self.event, now=self.now, seed=self.rng.getrandbits(32)):
            self.seat(confirm_proposal(proposal, actor=DEMO_STAFF, now=self.now))

    def _deal(self, game: Hanchan) -> None:
        self.hand_ends[game] = self.now + timedelta(seconds=self.rng.randint(*SECONDS_PER_HAND))


def play_hand(game: Hanchan, rng: Random, now: datetime) -> None:
    hand = random_hand(rng, state_of(game), terms_of(game))
    key = f"demo-{game.number}-{game.entry_count}"
    record_hand(game, hand, key=key, after=game.last_key, actor=DEMO_STAFF, now=now)
