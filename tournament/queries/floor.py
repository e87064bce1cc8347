"""The whole hall at one moment, in a number of queries that does not grow with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import F

from tournament.models import Attendance, Event, Hall, Hanchan, Player, Proposal, Round
from tournament.queries.pool import has_ended, table_numbers
from tournament.queries.waits import Wait, current_wait


@dataclass(frozen=True)
class Four:
    number: int | None  # None while the hall has no table for them
    players: list[Player]  # East first
    substitutes: Sequence[str] = ("",) * 4

    @property
    def seats(self) -> list[tuple[Player, str]]:
        return list(zip(self.players, self.substitutes, strict=True))


@dataclass(frozen=True)
class Floor:
    """Holds who sits where and no results, so it is the same for every audience."""

    event: Event
    now: datetime

    @cached_property
    def players(self) -> dict[int, Player]:
        return {player.pk: player for player in self.event.players.entered()}

    @cached_property
    def hall(self) -> Hall:
        return Hall.of(self.event)

    @cached_property
    def games(self) -> list[Hanchan]:
        running = self.event.games.filter(released_at=None).order_by("table__number")
        return list(running.select_related("table").prefetch_related("round", "seats"))

    @cached_property
    def playing(self) -> list[Four]:
        return [self._four(game) for game in self.games]

    @cached_property
    def seated(self) -> set[int]:
        return {seat.player_id for game in self.games for seat in game.seats.all()}

    @cached_property
    def free(self) -> dict[int, Player]:
        """Those who have waited longest first."""
        players = sorted(self.players.values(), key=lambda player: (player.waiting_in, player.pk))
        present = (player for player in players if player.attendance == Attendance.PRESENT)
        return {player.pk: player for player in present if player.pk not in self.seated}

    @cached_property
    def has_ended(self) -> bool:
        return has_ended(self.event, self.now)

    @property
    def opens_at(self) -> datetime | None:
        """While the timetable has yet to open."""
        windows = self.event.windows
        return windows[0].starts_at if windows and self.now < windows[0].starts_at else None

    @cached_property
    def wait(self) -> Wait | None:
        return None if self.has_ended else current_wait(self.event, self.now)

    @cached_property
    def proposal(self) -> Proposal | None:
        return None if self.has_ended else self.event.proposals.first()

    @cached_property
    def proposed(self) -> list[Four]:
        """Without any table that has lost a player since the proposal was last mended."""
        if not self.proposal:
            return []
        tables = zip(self.proposal.table_numbers, self.proposal.tables, strict=True)
        return [Four(n, self.named(four)) for n, four in tables if self.free.keys() >= set(four)]

    @cached_property
    def byes(self) -> list[Player]:
        """Drawn for the proposal, or still sitting out the games in play."""
        if self.proposal:
            ids = self.proposal.byes
        else:
            versions = {game.started_in for game in self.games}
            served = self.event.byes.filter(
                given_in__in=versions, given_in__gt=F("player__waiting_in")
            )
            if self.event.is_rolling and len(self.free) >= 4:
                served = served.none()
            ids = list(dict.fromkeys(served.values_list("player", flat=True)))
        return [self.free[player] for player in ids if player in self.free]

    @cached_property
    def unplaced(self) -> list[Player]:
        """Free, with neither a proposed seat nor a bye."""
        placed = {*self.byes, *(player for four in self.proposed for player in four.players)}
        return [player for player in self.free.values() if player not in placed]

    @cached_property
    def rounds(self) -> list[Round]:
        return [] if self.event.is_rolling else list(self.event.rounds.all())

    @property
    def current_round(self) -> Round | None:
        return next((game.round for game in self.games if game.round), None)

    @property
    def next_round(self) -> Round | None:
        to_come = (each for each in self.rounds if not each.started_at)
        return None if self.has_ended else next(to_come, None)

    @cached_property
    def _numbers(self) -> list[int]:
        most = max((len(each.tables) for each in self.rounds), default=0)
        return table_numbers(self.event, self.hall, most)

    def planned(self, fixed_round: Round) -> list[Four]:
        """The tables of a round to come take the hall's open tables in order."""
        numbers = iter(self._numbers)
        return [Four(next(numbers, None), self.named(four)) for four in fixed_round.tables]

    def played(self, fixed_round: Round) -> list[Four]:
        games = fixed_round.games.exclude(status=Hanchan.Status.VOID).select_related("table")
        return [self._four(game) for game in games.prefetch_related("seats")]

    def _four(self, game: Hanchan) -> Four:
        seats = game.seats.all()
        return Four(
            game.table.number if game.table else None,
            self.named(seat.player_id for seat in seats),
            [seat.substitute for seat in seats],
        )

    def named(self, player_ids: Iterable[int]) -> list[Player]:
        """A plan or the log may name someone who has since been removed."""
        return [self.players.get(each) or Player(pk=each, name=f"#{each}") for each in player_ids]
