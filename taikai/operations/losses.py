"""What the database holds that an opened backup does not."""

from collections import Counter
from dataclasses import dataclass

from django.db import DEFAULT_DB_ALIAS

from scoring.models import HandEntry
from taikai.operations.copying import FILE
from tournament.models import Change, Event


@dataclass(frozen=True)
class Loss:
    slug: str
    whole_event: bool
    changes: int
    hands_by_game: dict[int, int]


def losses() -> list[Loss]:
    found = map(_loss_of, Event.objects.order_by("pk").values_list("slug", flat=True))
    return [loss for loss in found if loss.changes]


def _loss_of(slug: str) -> Loss:
    changes = Change.objects.filter(event__slug=slug).values_list("version", "at")
    hands = HandEntry.objects.filter(game__event__slug=slug, retired_in=None)
    keys = hands.values_list("game__number", "key")
    lost_hands = set(keys.using(DEFAULT_DB_ALIAS)) - set(keys.using(FILE))
    return Loss(
        slug,
        whole_event=not Event.objects.using(FILE).filter(slug=slug).exists(),
        changes=len(set(changes.using(DEFAULT_DB_ALIAS)) - set(changes.using(FILE))),
        hands_by_game=Counter(sorted(number for number, _ in lost_hands)),
    )
