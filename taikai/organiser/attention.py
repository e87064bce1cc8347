"""What needs a person now, most urgent first, each with the way to deal with it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.actions.closing import unsettled_games
from scoring.models import Submission
from scoring.queries.records import with_seats
from scoring.queries.time_up import played_out
from scoring.sheet import state_of
from taikai.addresses import lan_move
from taikai.operations import snapshots
from taikai.organiser.clock import reported_skew
from taikai.outbox.queries import failed_messages
from taikai.templatetags.look import score
from tournament.models import Event, Hanchan
from tournament.queries.pool import has_ended

QUIET_AFTER_A_HAND = timedelta(minutes=20)
QUIET_FROM_THE_START = timedelta(minutes=90)  # it may be a game that is kept on paper


@dataclass(frozen=True)
class Way:
    label: str
    url: str
    for_organisers: bool = False


@dataclass(frozen=True)
class Item:
    icon: str
    title: str
    detail: str = ""
    link: Way | None = None
    button: Way | None = None  # a POST that settles it on the spot
    sent: dict[str, object] = field(default_factory=dict)  # with the button
    is_urgent: bool = False


def needs_attention(event: Event, now: datetime) -> list[Item]:
    items = [] if event.closed_at else [*_time_up(event), *_games(event, now), *_books(event, now)]
    return sorted([*items, *_server(event), *_messages(event)], key=lambda item: not item.is_urgent)


def _time_up(event: Event) -> Iterator[Item]:
    if event.is_rolling:
        return
    games = event.games.filter(released_at=None).select_related("table").prefetch_related("round")
    over = played_out(event, games)
    desk = reverse("organiser:desk", args=[event.slug])
    for game in games:
        if game.pk in over:
            yield Item(
                "clock",
                _("%(game)s has played its last hand") % _named(game),
                _("Time is up, and the game waits to be finished on the present scores."),
                _way(_("Open the game"), "staff:game", game),
                _way(_("Finish the game"), "seating:time_up", game),
                {"revision": game.revision, "after": game.last_key, "back": desk},
            )


def _games(event: Event, now: datetime) -> Iterator[Item]:
    held = set(event.submissions.filter(status__in=Submission.HELD).values_list("game", flat=True))
    troubled = unsettled_games(event).exclude(
        released_at=None, provisional=False, dispute="", misfits=[]
    )
    silent = Q(last_entry_at__lte=now - QUIET_AFTER_A_HAND) | Q(
        last_entry_at=None, started_at__lte=now - QUIET_FROM_THE_START
    )
    quiet = set(event.games.filter(silent, released_at=None).values_list("pk", flat=True))
    games = event.games.filter(
        Q(pk__in=troubled) | Q(pk__in=held | quiet) | Q(referee_called_at__isnull=False)
    )
    for game in with_seats(games):
        yield from _calls(game)
        if game.status != Hanchan.Status.VOID:
            yield from _paperwork(game)
        if game.pk in quiet:
            yield _stall(game, now)
        if game.pk in held:
            detail = _("It arrived late, or another phone got there first. It does not count yet.")
            title = _("%(game)s has an entry to review") % _named(game)
            yield Item("history", title, detail, _way(_("Review"), "staff:sheet", game))


def _calls(game: Hanchan) -> Iterator[Item]:
    if game.referee_called_at:
        yield Item(
            "bell",
            _("%(game)s calls a referee") % _named(game),
            _("Since %(time)s.") % {"time": f"{localtime(game.referee_called_at):%H:%M}"},
            _way(_("Open the game"), "staff:game", game),
            _way(_("Answered"), "organiser:answer_call", game),
            is_urgent=True,
        )
    if game.dispute:
        yield Item(
            "flag",
            _("%(game)s is disputed") % _named(game),
            game.dispute,
            _way(_("Open the sheet"), "staff:sheet", game),
            _way(_("Dispute settled"), "organiser:settle_dispute", game),
            is_urgent=True,
        )


def _paperwork(game: Hanchan) -> Iterator[Item]:
    if detail := _flaw(game):
        title = _("%(game)s needs mending") % _named(game)
        yield Item("edit", title, detail, _way(_("Mend"), "staff:sheet", game))
    if game.unconfirmed and game.status == Hanchan.Status.FINISHED:
        scores = zip(game.seats.all(), state_of(game).scores, strict=True)
        yield Item(
            "check",
            _("%(game)s is waiting to be confirmed") % _named(game),
            " · ".join(f"{seat.player.name} {score(raw)}" for seat, raw in scores),
            _way(_("Open the sheet"), "staff:sheet", game),
            _way(_("Confirm the result"), "organiser:confirm_game", game),
            {"revision": game.revision},
        )


def _flaw(game: Hanchan) -> str:
    if game.misfits:
        return _("After a correction, some of its later hands no longer fit.")
    if game.provisional:
        return _("It was reopened, and its old result stands until it ends again.")
    if game.released_at and game.status == Hanchan.Status.RUNNING:
        return _("Its players have got up, but it has no end. Finish it or void it.")
    return ""


def _stall(game: Hanchan, now: datetime) -> Item:
    minutes = (now - (game.last_entry_at or game.started_at)) // timedelta(minutes=1)
    return Item(
        "clock",
        _("%(game)s has gone quiet") % _named(game),
        _("Nothing has been entered for %(minutes)s minutes.") % {"minutes": minutes},
        _way(_("Open the game"), "staff:game", game),
    )


def _books(event: Event, now: datetime) -> Iterator[Item]:
    if event.has_outgrown_prizes():
        sizes = {"old": event.prizes_set_for, "new": event.field_size()}
        yield Item(
            "trophy",
            _("Set the prizes again"),
            _("The prizes were set for %(old)s players, and the field is now %(new)s.") % sizes,
            _manage(_("Prizes"), "organiser:prizes", event),
        )
    if has_ended(event, now) and not unsettled_games(event).exists():
        detail = _("The timetable has ended and every game is settled.")
        way = _manage(_("Close the books"), "organiser:close", event)
        yield Item("lock", _("Ready to close"), detail, way)


def _server(event: Event) -> Iterator[Item]:
    if move := lan_move():
        detail = _("It was %(old)s and is now %(new)s. Printed QR codes no longer work.")
        if not move.new:
            detail = _("It was %(old)s, and now the server is on no network. Check its wifi.")
        way = _manage(_("Print new cards"), "organiser:print_table_cards", event)
        title = _("The server's address has changed")
        yield Item("offline", title, detail % move._asdict(), way, is_urgent=True)
    if snapshots.routine.is_failing:
        detail = _(
            "Hands are still saved, but there is no fresh copy. The backup folder may be full or "
            "unplugged: the server's log says why."
        )
        way = _manage(_("Export"), "exchange:export", event)
        yield Item("alert", _("The automatic backup is failing"), detail, way, is_urgent=True)
    if skew := reported_skew(event):
        yield Item(
            "clock",
            _("The server's clock differs from a phone's"),
            _(
                "It is %(minutes)s min away from the device of %(user)s. Games take their "
                "regulation from the server's clock: set whichever is wrong."
            )
            % {"minutes": round(abs(skew.seconds) / 60), "user": skew.user},
            is_urgent=True,
        )


def _messages(event: Event) -> Iterator[Item]:
    failed = failed_messages(event)
    if latest := failed.first():
        count = failed.count()
        title = ngettext(
            "%(count)s message has not gone out", "%(count)s messages have not gone out", count
        )
        detail = f"{latest.get_channel_display()}: {latest.last_error}"
        way = _manage(_("Messages"), "outbox:messages", event)
        yield Item("mail", title % {"count": count}, detail, way)


def _named(game: Hanchan) -> dict[str, str]:
    if game.table and not game.released_at:
        return {"game": _("Table %(number)s") % {"number": game.table.number}}
    return {"game": _("Game %(number)s") % {"number": game.number}}


def _way(label: str, route: str, game: Hanchan) -> Way:
    return Way(label, reverse(route, args=[game.event.slug, game.number]))


def _manage(label: str, route: str, event: Event) -> Way:
    return Way(label, reverse(route, args=[event.slug]), for_organisers=True)
