"""Playing one event into an empty data folder, through the product's own actions."""

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from scoring.engine import opening
from scoring.models import HandEntry
from scoring.sheet import terms_of
from taikai.access import LINKS_IN_SESSION
from taikai.demo.events import PLAYERS
from taikai.demo.simulation import DEMO_STAFF, Simulation
from taikai.models import User
from taikai.models.token import Scope, Token
from tournament.actions.events import create_event, set_timetable
from tournament.actions.links import link_for_player
from tournament.actions.planning import plan_schedule
from tournament.actions.players import add_players
from tournament.actions.rounds import start_round
from tournament.models import Event, Hanchan
from tournament.scheduler.windows import marathon_windows

DAY = timedelta(days=1)
HALF_A_GAME = timedelta(minutes=20)


def marathon(user: User, now: datetime, *, days: int = 1, hours: int | None = None) -> Event:
    """The real timetable, day after day. The last window stays open, with games in play."""
    began = now - (days + 2) * DAY
    event = _event(user, Event.Format.MARATHON, began)
    by: dict[str, Any] = {"actor": DEMO_STAFF, "now": began}
    add_players(event, PLAYERS, **by)
    dates = (event.date + day * DAY for day in range(days))
    *windows, last = (window for date in dates for window in marathon_windows(date, event.zone))
    set_timetable(event, [*windows, replace(last, ends_at=now + 7 * DAY)], **by)
    night = Simulation(event, Random(1), windows[0].starts_at)
    night.play_until(night.now + timedelta(hours=hours) if hours else last.ends_at)
    return event


def tournament(user: User, now: datetime, *, players: int, rounds: int) -> Event:
    """Its last round is in play."""
    began = now - rounds * DAY / 4
    event = _event(user, Event.Format.TOURNAMENT, began)
    names = [f"{PLAYERS[number % len(PLAYERS)]} {number + 1}" for number in range(players)]
    add_players(event, names, actor=DEMO_STAFF, now=began)
    hall = Simulation(event, Random(1), began)
    for each in plan_schedule(event, rounds, seed=1, actor=DEMO_STAFF, now=began):
        hall.seat(start_round(each, actor=DEMO_STAFF, now=hall.now))
        hall.play_until(hall.now + (HALF_A_GAME if each.number == rounds else DAY))
    return event


EVENTS: dict[str, Callable[[User, datetime], Event]] = {
    "marathon": marathon,
    "tenfold": partial(marathon, days=10),
    "512": partial(tournament, players=512, rounds=12),
    # For testing the benchmarks themselves.
    "evening": partial(marathon, hours=2),
    "16": partial(tournament, players=16, rounds=2),
}


def build(name: str) -> None:
    """Prints what a client needs to know."""
    call_command("migrate", verbosity=0)
    now = timezone.now()
    with transaction.atomic():
        user = User.objects.create_user("organiser", can_create_events=True)
        event = EVENTS[name](user, now)
        json.dump(_keys(user, event, now) | _contents(event), sys.stdout)
    connection.close()


def _event(user: User, event_format: Event.Format, now: datetime) -> Event:
    return create_event(
        name="Benchmark",
        slug="bench",
        day=now.date(),
        time_zone="Asia/Tokyo",
        event_format=event_format,
        organiser_id=user.pk,
        actor=DEMO_STAFF,
        now=now,
    )


def _keys(user: User, event: Event, now: datetime) -> dict[str, object]:
    """One browser that is both the organiser's and a player's, and a token."""
    link = link_for_player(event.players.earliest("pk"), actor=DEMO_STAFF, now=now)
    browser = Client()
    browser.force_login(user)
    session = browser.session
    session[LINKS_IN_SESSION] = [link.nonce]
    session.save()
    return {
        "cookie": f"{settings.SESSION_COOKIE_NAME}={session.session_key}",
        "link": link.token,
        "token": Token.issue(user, "Benchmark", Scope.ORGANISER, now=now)[1],
    }


def _contents(event: Event) -> dict[str, object]:
    finished = event.games.filter(status=Hanchan.Status.FINISHED).latest("number")
    start = opening(terms_of(finished)).scores[0]
    return {
        "is_rolling": event.is_rolling,
        "players": list(event.players.order_by("pk").values_list("pk", flat=True)),
        "games": event.games.count(),
        "hands": HandEntry.objects.count(),
        "finished_game": finished.number,
        "final_scores": [start + lead for lead in (15_000, 5_000, -5_000, -15_000)],
    }
