"""What the start of a game means for those left in the pool."""

from collections.abc import Iterable, Sequence

from tournament.actions.waiting import end_wait
from tournament.editing import Edit
from tournament.models import Bye, Hall, Round


def settle_pool(edit: Edit, started: Sequence[int]) -> None:
    """Byes are served once the tables that they sit out have started, however they started."""
    event, hall = edit.event, Hall.of(edit.event)
    free = set(event.players.free().values_list("pk", flat=True))
    proposal = event.proposals.first()
    byes = proposal.byes if proposal else []
    all_started = proposal and not any(free.intersection(table) for table in proposal.tables)
    for memory in (hall.drawn, hall.volunteers, hall.kept):
        memory[:] = [player for player in memory if player not in started]
    if len(free) < 4 or (all_started and byes):
        serve_byes(edit, (player for player in byes if player in free))
        hall.drawn, hall.volunteers = [], []
    if len(free) < 4 or all_started:
        event.proposals.all().delete()
        hall.edited, hall.largest_pool = False, 0
    hall.save()
    if len(free) < 4:
        end_wait(edit)


def serve_byes(edit: Edit, players: Iterable[int], fixed_round: Round | None = None) -> None:
    Bye.objects.bulk_create(
        Bye(event=edit.event, player_id=player, round=fixed_round, given_in=edit.version)
        for player in players
    )
