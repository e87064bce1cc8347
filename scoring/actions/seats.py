"""Mending who sat where."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from scoring.actions.access import editing_as_staff
from scoring.models import Stake
from scoring.reseating import moved
from scoring.sheet import Line, carry_results, record_game, rewrite_each
from tournament.actions.games import check_fours, check_unseated
from tournament.editing import Actor, Edit
from tournament.models import Attendance, ChangeKind, Hanchan, Seat


def correct_seats(
    game: Hanchan,
    player_ids: Sequence[int],
    *,
    hands_follow: bool = False,
    exchange: bool = False,
    reason: str = "",
    revision: int | None = None,
    actor: Actor,
    now: datetime,
) -> None:
    """Seat these players, East first.

    Wins and payments stay with the seats, or with `hands_follow` move with the players. With
    `exchange`, a newcomer who sits at another running table trades places with whoever leaves.
    """
    with editing_as_staff(game, actor, now, revision=revision) as edit:
        check_fours(edit.event, [player_ids])
        seats = list(game.seats.select_related("player"))
        successors = _successors([seat.player_id for seat in seats], player_ids)
        others = _tables_of_newcomers(game, successors) if exchange else {}
        Seat.objects.filter(game__in=[game, *others]).delete()
        _reseat(edit, game, seats, player_ids, hands_follow, reason)
        predecessors = {new: old for old, new in successors.items()}
        for other, its_seats in others.items():
            traded = [predecessors.get(seat.player_id, seat.player_id) for seat in its_seats]
            _reseat(edit, other, its_seats, traded, False, reason)


def _successors(old: Sequence[int], new: Sequence[int]) -> dict[int, int]:
    """Who takes over from each player who leaves: the newcomer in their seat, if there is one."""
    in_place = {a: b for a, b in zip(old, new, strict=True) if a not in new and b not in old}
    leaving = [player for player in old if player not in new and player not in in_place]
    coming = [player for player in new if player not in old and player not in in_place.values()]
    return in_place | dict(zip(leaving, coming, strict=True))


def _tables_of_newcomers(game: Hanchan, successors: Mapping[int, int]) -> dict[Hanchan, list[Seat]]:
    if game.released_at:
        return {}
    games = game.event.games.filter(seats__player__in=successors.values(), seats__released=False)
    return {other: list(other.seats.select_related("player")) for other in games.distinct()}


def _reseat(
    edit: Edit,
    game: Hanchan,
    old_seats: Sequence[Seat],
    player_ids: Sequence[int],
    hands_follow: bool,
    reason: str,
) -> None:
    successors = _successors([seat.player_id for seat in old_seats], player_ids)
    before = {"players": [seat.player.name for seat in old_seats]}
    if not game.released_at:
        _change_pool(edit, successors)
    for seat in old_seats:
        seat.player_id = successors.get(seat.player_id, seat.player_id)
        seat.wind = player_ids.index(seat.player_id)
    Seat.objects.bulk_create(old_seats)
    _hand_over_bets(game, successors)

    winds = [seat.wind for seat in old_seats] if hands_follow else [0, 1, 2, 3]
    # If the game no longer ends with these seats, this is the result that goes on counting.
    if results := list(game.results.current()):
        for result in results:
            result.wind = winds[result.wind]
            result.player_id = player_ids[result.wind]
        carry_results(edit, game, results)
    game.marks = moved(game.marks, winds)
    rewrite_each(edit, game, lambda line: Line(line.key, moved(line.data, winds)))
    submissions = list(game.submissions.all())
    for sent in submissions:
        sent.data = moved(sent.data, winds)
    game.submissions.bulk_update(submissions, ["data"])
    names = list(game.seats.values_list("player__name", flat=True))
    after = {"players": names, "hands_follow": hands_follow, "winds": winds}
    record_game(edit, game, ChangeKind.SEATS_CORRECTED, reason=reason, before=before, after=after)


def _change_pool(edit: Edit, successors: Mapping[int, int]) -> None:
    check_unseated(edit.event, list(successors.values()))
    players = edit.event.players
    players.filter(pk__in=successors.values()).update(attendance=Attendance.PRESENT)
    players.filter(pk__in=successors).update(waiting_in=edit.version, waiting_since=edit.now)


def _hand_over_bets(game: Hanchan, successors: Mapping[int, int]) -> None:
    for stake in Stake.objects.filter(game=game):
        for bet in stake.bets:
            bet["players"] = [successors.get(player, player) for player in bet["players"]]
        stake.save()
