"""The e-mail that a message stands for, in the active language."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scoring.engine.ranking import Standing
from taikai.models.message import Message, Topic
from taikai.outbox import news
from taikai.outbox.wording import link, plain_points
from taikai.templatetags.look import ordinal, score
from tournament.actions.links import link_for_player
from tournament.editing import SYSTEM
from tournament.models import Attendance, Event, Player


class Letter(NamedTuple):
    subject: str
    body: str


def letter_for(message: Message, player: Player, now: datetime) -> Letter | None:
    event = player.event = message.event
    if message.topic == Topic.OWN_RESULT:
        rows = news.final_standings(event)
        row = next((row for row in rows if news.standing_news(row) == message.news), None)
        if row is None:
            return None
        subject, text = _("Your result"), "\n".join(_result(event, row, len(rows)))
    else:
        subject, text = _entry(message, player)
    greeting = _("Hello %(name)s,") % {"name": player.name}
    body = "\n\n".join([greeting, text, _personal_link(player, now)])
    return Letter(f"[{event.name}] {subject}", f"{body}\n")


def _entry(message: Message, player: Player) -> tuple[str, str]:
    event = {"event": message.event.name, "date": date_format(message.event.date)}
    if player.attendance == Attendance.WAITLISTED:
        text = _("%(event)s on %(date)s is full. We will write again if a place comes free.")
        return _("You are on the waiting list"), text % event
    if message.topic == Topic.PLACE:
        text = _("A place has come free in %(event)s on %(date)s, and it is now yours.")
        return _("A place has come free for you"), text % event
    text = _("Thank you for signing up. You have a place in %(event)s on %(date)s.")
    return _("Your entry is confirmed"), text % event


def _result(event: Event, row: Standing, field: int) -> Iterator[str]:
    yield _("Thank you for playing in %(event)s.") % {"event": event.name} + "\n"
    if row.place:
        yield _("Place: %(place)s of %(field)s") % {"place": ordinal(row.place), "field": field}
    yield _("Points: %(points)s") % {"points": plain_points(row.points)}
    if event.ranking != Event.Ranking.TOTAL:
        yield f"{event.get_ranking_display()}: {plain_points(row.measure)}"
    places = "-".join(map(str, row.places))
    yield _("Games: %(games)s (1st to 4th: %(places)s)") % {"games": row.games, "places": places}
    if row.prize:
        yield _("Prize: %(amount)s %(unit)s") % {
            "amount": score(row.prize),
            "unit": event.unit_name,
        }


def _personal_link(player: Player, now: datetime) -> str:
    token = link_for_player(player, actor=SYSTEM, now=now).token
    if url := link("accounts:open_link", token):
        return _("This link opens your own page. Keep it to yourself.") + f"\n{url}"
    return _("The organiser can give you the link to your own page.")
