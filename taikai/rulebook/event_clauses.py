"""What a rule sheet says about the event itself: its ranking and how players are seated."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from taikai.rulebook.clauses import Clause
from taikai.rulebook.describing import listed
from tournament.audience import Audience
from tournament.models import Cut, Event


def _is_assumed(event: Event, *settings: str) -> bool:
    """Only the marathon follows a rulebook, and what its organiser changed is not assumed."""
    unchanged = all(getattr(event, name) == getattr(Event(), name) for name in settings)
    return event.format == Event.Format.MARATHON and unchanged


def timetable_clauses(event: Event) -> Iterator[Clause]:
    yield Clause(_("A game keeps the regulation of the moment it started, however long it runs."))
    if any(window.multiplier != 1 for window in event.windows):
        yield Clause(_("A multiplier applies to losses as well as gains."))
    text = _("No game starts after the last window. Games in play then finish and count.")
    yield Clause(text, _is_assumed(event))


def ranking_clauses(event: Event) -> Iterator[Clause]:
    methods: dict[str, str] = {
        Event.Ranking.TOTAL: _("Players are ranked by their total points."),
        Event.Ranking.AVERAGE: _("Players are ranked by their average points per game."),
        Event.Ranking.BEST_RUN: _("Players are ranked by their best %(count)s games in a row."),
    }
    yield Clause(methods[event.ranking] % {"count": event.run_length})
    minimum = ngettext(
        "A player needs %(count)s finished game to have a place.",
        "A player needs %(count)s finished games to have a place.",
        event.minimum_games,
    )
    yield Clause(minimum % {"count": event.minimum_games}, _is_assumed(event, "minimum_games"))
    if event.tie_breaks:
        order = listed([str(Event.TieBreak(code).label) for code in event.tie_breaks])
        yield Clause(_("Ties are broken in this order: %(order)s.") % {"order": order})
    yield from _cuts(event)
    if event.teams.exists():
        yield Clause(_("Teams are ranked by all the points that their members win."))
    if event.prizes:
        text = _("Players who share a place share those places' prizes equally, rounded down.")
        yield Clause(text, _is_assumed(event, "tie_breaks"))
    if event.capacity:
        text = _("The field is limited to %(count)s. Later entries join a waiting list.")
        yield Clause(text % {"count": event.capacity})


def _cuts(event: Event) -> Iterator[Clause]:
    carried: dict[str, str] = {
        Cut.Carry.ALL: _("After the cut, the top %(count)s play on with all their points."),
        Cut.Carry.HALF: _("After the cut, the top %(count)s play on with half their points."),
        Cut.Carry.NONE: _("After the cut, the top %(count)s start again from zero."),
    }
    cuts = event.cuts.as_of(Audience.public(event).version)
    for cut in cuts:
        yield Clause(carried[cut.carry] % {"count": len(cut.players)})
    if cuts:
        yield Clause(_("Those who make a cut rank above all who do not."))


def seating_clauses(event: Event) -> Iterator[Clause]:
    yield from _rotation(event) if event.is_rolling else _rounds(event)


def _rotation(event: Event) -> Iterator[Clause]:
    yield Clause(
        _(
            "When the free players do not make full tables, a draw picks who sits out, among "
            "those who have sat out least and did not sit out last time."
        )
        if event.fair_lottery
        else _(
            "When the free players do not make full tables, a lottery among all of them picks "
            "who sits out."
        )
    )
    yield Clause(_("Anyone who offers to sit out goes before the lottery."), _is_assumed(event))
    if not event.wait_minutes:
        yield Clause(_("When a game ends, the free players are seated again at once."))
    else:
        yield Clause(
            _(
                "When a game ends while another table is in its last hand, its players wait. If "
                "that table ends too, everyone is mixed; if its dealer stays, the wait is over."
            )
        )
        text = _("A wait lasts at most %(count)s minutes.") % {"count": event.wait_minutes}
        yield Clause(text, _is_assumed(event, "wait_minutes"))
        if event.timetable and event.wait_margin_minutes:
            text = _("It also ends %(count)s minutes before a change of regulation.")
            margin = {"count": event.wait_margin_minutes}
            yield Clause(text % margin, _is_assumed(event, "wait_margin_minutes"))
    yield Clause(_("What the players concerned agree among themselves comes before all of this."))


def _rounds(event: Event) -> Iterator[Clause]:
    yield Clause(_("Play is in rounds. The seating of each is posted before it starts."))
    if event.teams.exists():
        yield Clause(_("Where the seating is drawn, team-mates are kept apart if possible."))
    if event.round_minutes:
        yield Clause(_("A round lasts %(count)s minutes.") % {"count": event.round_minutes})
        yield Clause(
            _("When time is up, tables finish the hand in play and play one more.")
            if event.time_up == Event.TimeUp.ONE_MORE
            else _("When time is up, tables finish the hand in play.")
        )
