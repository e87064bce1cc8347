from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from scoring.queries.standings import standings
from taikai.demo import add_demo
from taikai.demo.events import _zone_in_early_afternoon
from tests.cast import NIGHT, STAFF
from tournament.actions.players import add_players
from tournament.audience import Audience
from tournament.models import Event, Hanchan, Role
from tournament.regulation import regulation_in_force


def test_the_demo_through_four_starts(organiser, monkeypatch):
    # Slow players get through fewer games. The check of the wheel plays the demo at its own pace.
    monkeypatch.setattr("taikai.demo.simulation.SECONDS_PER_HAND", (600, 900))
    add_demo(NIGHT)
    live, finished = (Event.objects.get(slug=slug) for slug in ("demo", "demo-finished"))
    assert regulation_in_force(live, NIGHT).special_rules
    assert live.games.filter(released_at=None, special_rules=True, entry_count__gt=0).exists()
    assert live.games.filter(marks__has_key="dice").exists()
    assert [award.amount for award in finished.awards.all()] == [40000, 30000, 20000]
    assert sum(row.points for row in standings(Audience.public(finished))) == 0
    regulations = set(finished.games.values_list("multiplier", "special_rules"))
    assert regulations == {(1, False), (1, True), (2, False), (4, False)}

    games = Hanchan.objects.count()
    add_demo(NIGHT + timedelta(minutes=5))
    assert (Event.objects.count(), Hanchan.objects.count()) == (2, games)

    live.memberships.create(user=organiser, role=Role.ORGANISER)
    next_day = NIGHT + timedelta(days=1)
    add_demo(next_day)
    live = organiser.memberships.get().event
    assert regulation_in_force(live, next_day).special_rules

    add_players(live, ["Someone's own"], actor=STAFF, now=next_day)
    add_demo(next_day + timedelta(days=1))
    assert Event.objects.get(slug="demo") == live


@pytest.mark.parametrize("hour", range(24))
def test_it_is_always_early_afternoon_somewhere(hour):
    now = NIGHT + timedelta(hours=hour)
    assert now.astimezone(ZoneInfo(_zone_in_early_afternoon(now))).hour == 13
