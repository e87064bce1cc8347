"""The rules, multiplier and special rules that a game gets from its start time."""

from datetime import datetime
from typing import Any, Self

from tournament.models import Event, Hanchan
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset, Terms, load_rules
from tournament.scheduler.windows import Window, wall_clock, window_at


class Regulation(Terms):
    """Terms as a game's row stores them."""

    @classmethod
    def of(cls, game: Hanchan) -> Self:
        return cls(load_rules(game.rules), game.multiplier, game.special_rules)

    def to_json(self) -> dict[str, Any]:
        """Named as the fields of a game."""
        return vars(self) | {"rules": self.rules.model_dump(mode="json")}


def regulation_in_force(event: Event, moment: datetime) -> Regulation | None:
    """None before the timetable opens and after it ends."""
    if not event.timetable:
        return Regulation(event.ruleset)
    window = window_at(event.windows, moment)
    return _regulation_in(window, event.ruleset) if window else None


def _regulation_in(window: Window, rules: Ruleset) -> Regulation:
    rules = rules.overridden(window.overrides) if window.overrides else rules
    return Regulation(rules, window.multiplier, window.special_rules)


def regulation_for_start(event: Event, moment: datetime) -> Regulation:
    if regulation := regulation_in_force(event, moment):
        return regulation
    opening, end = event.windows[0].starts_at, event.windows[-1].ends_at
    if moment < opening:
        message = gettext_noop("No game can start before the timetable opens at %(time)s.")
        raise Refusal("before_opening", message, time=wall_clock(opening, event.zone))
    message = gettext_noop("No game can start once the timetable has ended at %(time)s.")
    raise Refusal("after_end", message, time=wall_clock(end, event.zone))


def games_out_of_step(event: Event) -> list[tuple[Hanchan, Regulation | None]]:
    """Started games that `event`, saved or not, would now give another regulation, or none."""
    games = Hanchan.objects.filter(event_id=event.pk).exclude(status=Hanchan.Status.VOID)
    windows, rules = event.windows, event.ruleset
    by_start = {window.starts_at: _regulation_in(window, rules) for window in windows}

    def due(started_at: datetime) -> Regulation | None:
        window = window_at(windows, started_at)
        return by_start[window.starts_at] if window else None if windows else Regulation(rules)

    # Most games are in step, and loading each whole would take several times as long.
    rows = games.values_list("pk", "started_at", "rules", "multiplier", "special_rules")
    out_of_step = [
        pk
        for pk, started_at, stored, multiplier, special in rows
        if due(started_at) != Regulation(load_rules(stored), multiplier, special)
    ]
    return [(game, due(game.started_at)) for game in games.filter(pk__in=out_of_step)]
