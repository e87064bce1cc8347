"""A round of a fixed event, the sizes that can be scheduled, and whose turn it is to sit out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tournament.refusal import Refusal, gettext_noop
from tournament.scheduler.history import History, Table
from tournament.scheduler.lottery import Candidate

MIN_PLAYERS = 4
MAX_PLAYERS = 512
MAX_ROUNDS = 40


@dataclass(frozen=True)
class Round:
    tables: tuple[Table, ...]
    byes: tuple[int, ...] = ()


def history_of(rounds: Iterable[Round]) -> History:
    return History.of(table for round_ in rounds for table in round_.tables)


def bye_candidates(players: Sequence[int], past: Sequence[Round]) -> list[Candidate]:
    """Missing the last round counts as sitting it out, so a latecomer plays straight away."""
    byes = Counter(player for round_ in past for player in round_.byes)
    played_last = {p for table in past[-1].tables for p in table} if past else set(players)
    return [Candidate(player, byes[player], player not in played_last) for player in players]


def check_player_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise Refusal(
            "player_count",
            gettext_noop("A schedule takes %(least)s to %(most)s players, not %(count)s."),
            least=MIN_PLAYERS,
            most=MAX_PLAYERS,
            count=count,
        )


def check_players(players: Sequence[int]) -> None:
    check_player_count(len(players))
    if len(set(players)) != len(players):
        raise ValueError("a player is listed twice")


def check_round_count(count: int) -> None:
    if not 1 <= count <= MAX_ROUNDS:
        raise Refusal(
            "round_count",
            gettext_noop("A schedule takes 1 to %(most)s rounds, not %(count)s."),
            most=MAX_ROUNDS,
            count=count,
        )
