"""What the database holds that an opened backup does not."""

from collections import Counter
from dataclasses import dataclass

from scoring.models import HandEntry
from tournament.models import Change, Event


@dataclass(frozen=True)
class Loss:
    slug: str
    whole_event: bool
    changes: int
    hands_by_game: dict[int, int]


def losses(backup: str) -> list[Loss]:
    found = (_loss_of(event.slug, backup) for event in Event.objects.order_by("pk"))
    return [loss for loss in found if loss.changes]


def _loss_of(slug: str, backup: str) -> Loss:
    changes = Change.objects.filter(event__slug=slug).values_list("version", "at")
    hands = HandEntry.objects.filter(game__event__slug=slug, retired_in=None)
    keys = hands.values_list("game__number", "key")
    lost_hands = set(keys) - set(keys.using(backup))
    return Loss(
        slug,
        whole_event=not Event.objects.using(backup).filter(slug=slug).exists(),
        changes=len(set(changes) - set(changes.using(backup))),
        hands_by_game=Counter(sorted(number for number, _ in lost_hands)),
    )
