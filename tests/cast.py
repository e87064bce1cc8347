"""The fixed cast and the shortcuts that most tests share."""

from contextlib import contextmanager
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from scoring.actions.entry import record_hand
from tournament.actions.events import create_event
from tournament.actions.games import start_games
from tournament.actions.players import add_players
from tournament.editing import Actor, editing
from tournament.models import Event
from tournament.refusal import Refusal

STAFF = Actor("staff")
TOKYO = ZoneInfo("Asia/Tokyo")
FIRST_DAY = date(2027, 1, 9)


def at(day, hour, minute=0, second=0):
    """A moment of the marathon by the hall's clock; `day` is 1 or 2."""
    return datetime(2027, 1, 8 + day, hour, minute, second, tzinfo=TOKYO).astimezone(UTC)


NIGHT = at(1, 23)


def make_event(event_format=Event.Format.MARATHON, players=16, organiser=None, **options):
    defaults = {"name": "Test Cup", "day": FIRST_DAY, "time_zone": "Asia/Tokyo"}
    event = create_event(
        event_format=event_format,
        organiser_id=organiser and organiser.pk,
        actor=STAFF,
        now=NIGHT,
        **defaults | options,
    )
    names = [f"Player {number:02}" for number in range(1, players + 1)]
    add_players(event, names, actor=STAFF, now=NIGHT)
    return event


def start_game(event, table=1, players=None, now=NIGHT):
    """Seats the given players, or else the first four who are free."""
    players = players or event.players.free()[:4]
    table, _ = event.tables.get_or_create(number=table)
    with editing(event, STAFF, now) as edit:
        return start_games(edit, [(table, [each.pk for each in players])])[0]


def enter(game, *hands, actor=STAFF, now=NIGHT):
    game.refresh_from_db(fields=["last_key", "revision"])
    for hand in hands:
        key = f"game{game.pk}-revision{game.revision}"
        submission = record_hand(game, hand, key=key, after=game.last_key, actor=actor, now=now)
    return submission


def ron(winner, loser, han=1, fu=30, **extra):
    win = {"winner": winner, "from": loser, "han": han, "fu": fu}
    return {"outcome": "ron", "wins": [win], **extra}


def paper(*scores):
    return {"outcome": "finish", "final_scores": list(scores or (40600, 29500, 20400, 9500))}


def play_paper_game(event, *scores, table=1, players=None, now=NIGHT):
    game = start_game(event, table, players, now)
    enter(game, paper(*scores), now=now)
    return game


NOBODY_TENPAI = {"outcome": "draw"}
TO_LAST_HAND = [NOBODY_TENPAI] * 7


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
