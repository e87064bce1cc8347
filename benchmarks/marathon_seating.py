"""A seeded marathon played through the real actions, with players coming and going.

It keeps its own books, and raises `Fault` as soon as the seating breaks a rule.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from hashlib import sha256
from random import Random

from scoring.actions.entry import record_hand
from tournament.actions.attendance import set_attendance
from tournament.actions.events import create_event
from tournament.actions.overrides import seat_by_hand
from tournament.actions.players import add_players
from tournament.actions.proposals import confirm_proposal, propose_if_due
from tournament.actions.settings import change_settings
from tournament.editing import Actor
from tournament.models import Attendance, Hanchan, Player

STAFF = Actor("simulation")
MINUTES = 24 * 60
HAND_MINUTES = (3, 8)
DEALER_STAYS = 0.3
SOUTH_4 = {
    "outcome": "checkpoint",
    "scores": [25_000] * 4,
    "round": 7,
    "honba": 0,
    "sticks": 0,
    "reason": "Simulated",
}


class Fault(Exception):
    pass


@dataclass(frozen=True)
class Policy:
    fair: bool = False
    wait_minutes: int = 15
    at_random: bool = False  # staff ignore the proposal, and shuffle the pool themselves


@dataclass
class Books:
    games: Counter[int] = field(default_factory=Counter)
    byes: Counter[int] = field(default_factory=Counter)
    minutes_free: Counter[int] = field(default_factory=Counter)
    opponents: dict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    sat_out_last: set[int] = field(default_factory=set)
    draws: int = 0
    minutes_waited_for_tables: int = 0


class Marathon:
    def __init__(self, size: int, seed: int, policy: Policy) -> None:
        self.policy, self.random, self.books = policy, Random(seed), Books()
        self.event = create_event(
            name="Simulation",
            day=date(2027, 1, 9),
            time_zone="Asia/Tokyo",
            fair_lottery=policy.fair,
            organiser_id=None,
            actor=STAFF,
            now=datetime.fromisoformat("2027-01-09T12:00+09:00"),
        )
        self.now = self.event.windows[0].starts_at
        settings = {"wait_minutes": policy.wait_minutes}
        change_settings(self.event, settings, actor=STAFF, now=self.now)
        names = [f"Player {number}" for number in range(1, size + 1)]
        players = add_players(
            self.event, names, attendance=Attendance.EXPECTED, actor=STAFF, now=self.now
        )
        self.moves = _comings_and_goings(players, Random(seed))
        self.present: set[int] = set()
        self.tables: dict[Hanchan, list[int]] = {}
        self.hand_ends: dict[Hanchan, int] = {}
        self.last_release = 0

    @property
    def free(self) -> list[int]:
        return sorted(self.present.difference(*self.tables.values()))

    def play(self) -> Books:
        for minute in range(MINUTES):
            self._move_players(minute)
            self._end_hands(minute)
            if len(self.free) >= 4:
                self._seat(minute)
            if len(self.free) >= 4:
                self.books.minutes_waited_for_tables += 1
                lapsed = minute - self.last_release >= self.policy.wait_minutes
                if lapsed or not any(game.in_last_hand for game in self.tables):
                    raise Fault(f"stalled in minute {minute}")
            self.books.minutes_free.update(self.free)
            self.now += timedelta(minutes=1)
        return self.books

    def _move_players(self, minute: int) -> None:
        for player, attendance in self.moves[minute]:
            set_attendance(player, attendance, actor=STAFF, now=self.now)
            self.present.discard(player.pk)
            if attendance == Attendance.PRESENT:
                self.present.add(player.pk)

    def _end_hands(self, minute: int) -> None:
        """Only the last hand matters to seating: a checkpoint leads to it, and it is a draw."""
        due = [game for game in self.tables if self.hand_ends[game] == minute]
        for game in due:
            tenpai = [0, 1, 2, 3] if self.random.random() < DEALER_STAYS else []
            draw = {"outcome": "draw", "tenpai": tenpai, "dice": None}
            hand, key = draw if game.in_last_hand else SOUTH_4, f"{game.pk}-{minute}"
            record_hand(game, hand, key=key, after=game.last_key, actor=STAFF, now=self.now)
            self.hand_ends[game] = minute + self.random.randint(*HAND_MINUTES)
            if game.released_at:
                del self.tables[game]
                self.last_release = minute

    def _seat(self, minute: int) -> None:
        free = self.free
        proposal = propose_if_due(self.event, now=self.now, seed=self.random.randrange(10**9))
        if not proposal:
            return
        if self.policy.at_random:
            order = self.random.sample(free, len(free))
            fours = [order[start : start + 4] for start in range(0, len(free) - 3, 4)]
            games = [seat_by_hand(self.event, four, actor=STAFF, now=self.now) for four in fours]
        else:
            self._check_draw(free, proposal.byes)
            fours, games = proposal.tables, confirm_proposal(proposal, actor=STAFF, now=self.now)
        for game, four in zip(games, fours, strict=True):
            if not set(self.free).issuperset(four):
                raise Fault(f"{four} are not all free in minute {minute}")
            self.tables[game] = four
            self.hand_ends[game] = minute + self._minutes_to_south_4()
            self._note_game(four)
        if len(self.free) >= 4:
            raise Fault(f"a whole table was left out in minute {minute}")
        self.books.byes.update(self.free)
        self.books.sat_out_last.update(self.free)

    def _minutes_to_south_4(self) -> int:
        minutes = deals = 0
        while deals < 7:
            minutes += self.random.randint(*HAND_MINUTES)
            deals += self.random.random() >= DEALER_STAYS
        return minutes

    def _note_game(self, four: list[int]) -> None:
        self.books.games.update(four)
        self.books.sat_out_last.difference_update(four)
        for player in four:
            self.books.opponents[player].update(other for other in four if other != player)

    def _check_draw(self, free: list[int], byes: list[int]) -> None:
        """Repeat the lottery from its published seed, without the scheduler's code."""
        if not len(free) % 4:
            return
        draw, books = self.event.draws.latest("pk"), self.books

        def turn(player: int) -> tuple[object, ...]:
            fairness = (player in books.sat_out_last, books.byes[player])
            ticket = sha256(f"{draw.seed}:{free.index(player) + 1}".encode()).hexdigest()
            return (*fairness, ticket) if self.policy.fair else (ticket,)

        due = sorted(free, key=turn)[: len(free) % 4]
        if [each["player"] for each in draw.candidates] != free or not byes == draw.byes == due:
            raise Fault(f"draw {draw.pk} gave {byes}, where the rule gives {due}")
        books.draws += 1


def _comings_and_goings(
    players: list[Player], random: Random
) -> dict[int, list[tuple[Player, Attendance]]]:
    """A fifth come late, half sleep for two to five hours, and a fifth leave early."""
    moves = defaultdict(list)
    for player in players:
        arrival = random.randrange(10, 240) if random.random() < 0.2 else 0
        moves[arrival].append((player, Attendance.PRESENT))
        if random.random() < 0.5:
            bedtime = random.randrange(240, 720)
            moves[bedtime].append((player, Attendance.RESTING))
            moves[bedtime + random.randrange(120, 300)].append((player, Attendance.PRESENT))
        if random.random() < 0.2:
            moves[random.randrange(1080, MINUTES)].append((player, Attendance.GONE))
    return moves
