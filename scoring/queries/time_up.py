"""The rule for time-up: finish this hand, or play one more."""

from collections import defaultdict
from collections.abc import Iterable

from scoring.engine import parse_entry
from tournament.models import ChangeKind, Event, Hanchan
from tournament.queries.clock import deadline_of


def played_out(event: Event, games: Iterable[Hanchan]) -> set[int]:
    """The ids of those games that have entered every hand allowed after their time was up.

    Staff end them, since a hand entered after the bell may have been over before it.
    """
    timed = {game.pk: (game, deadline) for game in games if (deadline := deadline_of(game))}
    if not timed:
        return set()
    changes = event.changes.filter(
        game__in=timed,
        kind=ChangeKind.HAND_RECORDED,
        at__gte=min(deadline for _, deadline in timed.values()),
    )
    late = defaultdict(set)
    for pk, at, after in changes.values_list("game", "at", "after"):
        game, deadline = timed[pk]
        if not after or at < deadline or after["number"] > game.entry_count:
            continue
        if not parse_entry(after["entry"]).is_ruling:
            late[pk].add(after["number"])
    allowed = 2 if event.time_up == Event.TimeUp.ONE_MORE else 1
    return {pk for pk, numbers in late.items() if len(numbers) >= allowed}
