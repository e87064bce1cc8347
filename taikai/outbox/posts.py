"""The webhook post that a message stands for, in the active language. Stale news gives none."""

from collections.abc import Callable, Iterator
from datetime import datetime

from django.utils.translation import gettext as _

from scoring.queries.records import GameRecord, game_records, with_seats
from taikai.models.message import Message, Topic
from taikai.outbox import news
from taikai.outbox.markdown import escaped, in_parts
from taikai.outbox.wording import link, plain_points
from taikai.templatetags.event import window_name
from taikai.templatetags.hands import label, worth
from taikai.templatetags.look import ordinal, round_name, score, wind
from tournament.audience import Audience
from tournament.models import Hanchan
from tournament.scheduler.windows import window_at

Lines = Iterator[str]


def post_for(message: Message, now: datetime) -> list[str]:
    return in_parts(WRITERS[message.topic](message, now))


def _seating(message: Message, now: datetime) -> Lines:
    event = message.event
    games = list(
        with_seats(event.games.filter(started_in=message.news or 0).select_related("round"))
    )
    if all(game.released_at for game in games):
        return
    first = games[0]
    if event.frozen_in is not None and first.round and first.round.follows_ranking:
        return  # who sits together would show the ranking
    yield _heading(message, _("Seating") + (f" · {window_name(first)}" if event.timetable else ""))  # type: ignore[arg-type]
    for game in games:
        seats = (f"{wind(seat.wind)} {escaped(seat.player.name)}" for seat in game.seats.all())
        yield f"**{_place_of(game)}** {' / '.join(seats)}"


def _result(message: Message, now: datetime) -> Lines:
    record = _record(message)
    if news.result_news(record) != message.news:
        return
    game = record.game
    was_told = game.messages.filter(topic=Topic.RESULT, status=Message.Status.SENT).exists()
    if not record.results:
        if was_told:
            yield _heading(message, _("%(game)s no longer counts") % {"game": _name_of(game)})
        return
    title = _("Corrected result of %(game)s") if was_told else _("Result of %(game)s")
    multiplier = f" ×{game.multiplier}" if game.multiplier != 1 else ""
    yield _heading(message, title % {"game": _name_of(game)} + multiplier)
    for result in sorted(record.results, key=lambda result: result.place):
        name = escaped(record.seats[result.wind].player.name)
        yield (
            f"{ordinal(result.place)} {name} **{plain_points(result.points)}** "
            f"({score(result.score)})"
        )
    yield link("public:game", message.event.slug, game.number)


def _yakuman(message: Message, now: datetime) -> Lines:
    record = _record(message)
    if not (found := news.yakuman_by_hand(record).get(str(message.news))):
        return
    step, wins = found
    yield _heading(message, f"{_name_of(record.game)} · {round_name(step.before.round)}")
    for win in wins:
        name = escaped(record.seats[win.winner].player.name)
        yaku = " · ".join(label(yaku.code, "YAKU") for yaku in win.yaku)
        yield f"🀄 {name} **{worth(win)}** {score(win.value)} {yaku}".rstrip()
    yield link("public:game", message.event.slug, record.game.number)


def _regulation(message: Message, now: datetime) -> Lines:
    event = message.event
    if message.news is None:
        yield _heading(message, _("The rules have changed for new games"))
    elif message.news != news.regulation_news(event, now):
        return
    elif window := window_at(event.windows, now):
        yield _heading(message, _("A change of regulation"))
        yield _("Games that start from now until %(time)s: **%(regulation)s**") % {
            "time": f"{window.ends_at.astimezone(event.zone):%H:%M}",
            "regulation": window_name(window),
        }
    else:
        yield _heading(message, _("The timetable has ended: no new games"))
    yield link("rulebook:rules", event.slug)


def _standings(message: Message, now: datetime) -> Lines:
    event = message.event
    if news.leaders_news(event) != message.news:
        return
    yield _heading(message, _("The final standings"))
    for row in news.final_standings(event)[: news.PLACES_POSTED]:
        place = ordinal(row.place) if row.place else "–"
        yield f"{place} {escaped(row.name)} **{plain_points(row.measure)}**"
    yield link("public:standings", event.slug)


def _test(message: Message, now: datetime) -> Lines:
    yield _heading(message, _("Test message"))
    yield _("This event's news will appear here.")


def _record(message: Message) -> GameRecord:
    games = message.event.games.filter(pk=message.game_id or 0)
    return game_records(Audience.public(message.event), games)[0]


def _heading(message: Message, title: str) -> str:
    return f"**{title}** · {escaped(message.event.name)}"


def _name_of(game: Hanchan) -> str:
    name = _("game %(number)s") % {"number": game.number}
    return f"{name} ({_place_of(game)})" if game.table else name


def _place_of(game: Hanchan) -> str:
    return _("Table %(number)s") % {"number": game.table.number} if game.table else ""


WRITERS: dict[str, Callable[[Message, datetime], Lines]] = {
    Topic.SEATING: _seating,
    Topic.RESULT: _result,
    Topic.YAKUMAN: _yakuman,
    Topic.REGULATION: _regulation,
    Topic.STANDINGS: _standings,
    Topic.TEST: _test,
}
