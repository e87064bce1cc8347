"""The simulation raises if seating stalls, seats anyone twice or breaks the lottery's rule."""

from collections import Counter

import pytest

from benchmarks.marathon_seating import Fault, Marathon, Policy
from tournament.actions import waiting
from tournament.queries import waits
from tournament.scheduler import rotation

pytestmark = pytest.mark.django_db

SOAK = [
    pytest.param(size, seed, fair, marks=pytest.mark.soak)
    for size in range(13, 20)
    for seed, fair in ((size, False), (100 + size, True))
]


@pytest.mark.parametrize(("size", "seed", "fair"), [(17, 1, True), (14, 2, False), *SOAK])
def test_24_hours(size, seed, fair):
    marathon = Marathon(size, seed, Policy(fair=fair))
    books = marathon.play()
    assert min(books.games.values()) >= 5
    assert books.draws >= 10
    assert books.minutes_waited_for_tables > 0
    assert Counter(marathon.event.byes.values_list("player", flat=True)) == books.byes


def test_the_simulation_notices_a_crooked_lottery(monkeypatch):
    draw = rotation.draw_listed
    monkeypatch.setattr(rotation, "draw_listed", lambda *a, fair, seed: draw(*a, fair=fair, seed=0))
    with pytest.raises(Fault, match="where the rule gives"):
        Marathon(17, 1, Policy()).play()


def test_the_simulation_notices_a_wait_that_outlasts_its_limit(monkeypatch):
    for module in (waits, waiting):
        monkeypatch.setattr(module, "lapse_of", lambda event, began: event.windows[-1].ends_at)
    with pytest.raises(Fault, match="stalled"):
        Marathon(16, 1, Policy(wait_minutes=1)).play()
