"""The plain settings of an event. Rules, timetable, prizes and sign-up have their own actions."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from tournament.actions.events import moved_timetable
from tournament.actions.fields import checked_field
from tournament.editing import Actor, editing, refuse_if_closed
from tournament.models import ChangeKind, Event
from tournament.refusal import Refusal, gettext_noop

RANKING = frozenset({"ranking", "run_length", "minimum_games", "tie_breaks"})
# These change no result and no one's due, so the closed books need not be reopened for them.
OPEN_AFTER_CLOSING = frozenset({"name", "language", "visibility", "stakes_rounding"})
SETTINGS = (
    RANKING
    | OPEN_AFTER_CLOSING
    | {"date", "time_zone", "unit", "chip_value", "confirm_link_games"}
    | {"fair_lottery", "wait_minutes", "wait_margin_minutes", "round_minutes", "time_up"}
)


def change_settings(
    event: Event, values: Mapping[str, Any], *, actor: Actor, now: datetime
) -> None:
    """Until a game has started, a new date or time zone takes the timetable with it."""
    checked = {name: _checked(name, value) for name, value in values.items()}
    with editing(event, actor, now, if_closed=True) as edit:
        changed = {name: value for name, value in checked.items() if getattr(event, name) != value}
        if not changed:
            return
        if not OPEN_AFTER_CLOSING.issuperset(changed):
            refuse_if_closed(event)
        if changed.keys() & {"date", "time_zone"} and not event.games.exists():
            zone = ZoneInfo(changed.get("time_zone", event.time_zone))
            event.timetable = moved_timetable(event, changed.get("date", event.date), zone)
        before = {name: getattr(event, name) for name in changed}
        for name, value in changed.items():
            setattr(event, name, value)
        edit.record(ChangeKind.SETTINGS_CHANGED, before=_as_json(before), after=_as_json(changed))


def _checked(name: str, value: Any) -> Any:
    if name not in SETTINGS:
        message = gettext_noop("An event has no setting called %(name)s.")
        raise Refusal("unknown_setting", message, name=name)
    if name != "tie_breaks":
        return checked_field(name, value)
    known = Event.TieBreak.values
    if not isinstance(value, list | tuple) or any(each not in known for each in value):
        message = gettext_noop("Tie-breaks are a list of these: %(names)s.")
        raise Refusal("unknown_tie_break", message, names=", ".join(known))
    return list(dict.fromkeys(value))


def _as_json(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in values.items()
    }
