"""A change's before and after, which are JSON of many shapes, as facts that a person can read."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.html import strip_tags
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from scoring.models import Submission
from taikai.staff.describing import describe_entry, seat_lists
from taikai.templatetags.look import points, score
from tournament.models import Attendance, Change, ChangeKind, Cut, Draw, Event, Hanchan, Role
from tournament.refusal import Refusal
from tournament.rules.settings import SETTINGS

_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+[+-]\d\d:\d\d")
_EVENT_FIELDS = {field.name: field for field in Event._meta.fields}
_PLAYER_IDS = ("player", "players", "byes")
_KEYED_BY_NAME = (ChangeKind.ATTENDANCE_CHANGED, ChangeKind.EVENT_CLOSED)
_CODES = {
    "status": (*Hanchan.Status.choices, *Submission.Status.choices),
    "role": Role.choices,
    "override": Draw.Kind.choices,
    "kind": [
        ("table", gettext_lazy("Tables")),
        ("player", gettext_lazy("Players")),
        ("invite", gettext_lazy("Staff")),
    ],
    "carry": Cut.Carry.choices,
    "attendance": Attendance.choices,
    "tie_breaks": Event.TieBreak.choices,
}


class Fact(NamedTuple):
    title: str
    before: str
    after: str


@dataclass(frozen=True)
class Reader:
    players: Mapping[int, str]
    seated: Sequence[str]

    def facts(self, change: Change) -> list[Fact]:
        try:
            return self._facts(change)
        except Refusal, LookupError, TypeError, ValueError, AttributeError, OverflowError:
            # An imported event brings its own log, which may hold anything.
            sides = (change.before, change.after)
            return [Fact("", *(json.dumps(x, ensure_ascii=False) if x else "" for x in sides))]

    def _facts(self, change: Change) -> list[Fact]:
        before, after = (
            side if isinstance(side, dict) else {"": side} for side in (change.before, change.after)
        )
        if change.kind == ChangeKind.GAME_RESCORED:
            before, after = _differing(before, after), _differing(after, before)
        if change.kind in _KEYED_BY_NAME:
            names = {name: (name, "attendance") for name in before | after}
        else:
            names = {name: (_title(name), name) for name in before | after if name != "winds"}
        facts = (
            Fact(title, self.text(field, before.get(name)), self.text(field, after.get(name)))
            for name, (title, field) in names.items()
            if name != "player" or "name" not in names
        )
        return [fact for fact in facts if fact.before or fact.after]

    def text(self, name: str, value: Any) -> str:
        if value is None:
            return ""
        if name == "entry":
            return describe_entry(value, self.seated)
        if isinstance(value, dict):
            parts = (self._part(name, key, each) for key, each in value.items() if each != {})
            return ("\n" if name in ("tables", "rules") else " · ").join(parts)
        if isinstance(value, list):
            is_nested = any(isinstance(each, list | dict) for each in value)
            separator = "\n" if is_nested else " / " if name in ("scores", "") else ", "
            return separator.join(self.text(name, each) or "–" for each in value)
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        return self._number(name, value) if isinstance(value, int) else _word(name, str(value))

    def _part(self, name: str, key: str, value: Any) -> str:
        if name == "tables":
            return f"{_('Table %(number)s') % {'number': key}}: {self.text('players', value)}"
        if name == "teams":
            return f"{key}: {value or '–'}"
        return f"{_title(key)}: {self.text(key, value)}"

    def _number(self, name: str, number: int) -> str:
        if name in _PLAYER_IDS:
            return self.players.get(number, _("A removed player"))
        if name in ("riichi", "fines", "dead"):
            return self.seated[number]
        return strip_tags(points(number)) if name in ("tenths", "fixed_points") else score(number)


def _differing(side: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """A regulation, less the rules that the other one has too."""
    return side | {"rules": {k: v for k, v in side["rules"].items() if other["rules"].get(k) != v}}


def _word(name: str, text: str) -> str:
    if _MOMENT.fullmatch(text) and name.endswith("_at"):
        return f"{timezone.localtime(datetime.fromisoformat(text)):%Y-%m-%d %H:%M:%S}"
    if name in SETTINGS and text in SETTINGS[name].choices:
        return _(SETTINGS[name].choices[text])
    field = _EVENT_FIELDS.get(name)
    return str(dict(_CODES.get(name) or (field and field.choices) or ()).get(text, text))


def _title(name: str) -> str:
    if title := (seat_lists() | _titles()).get(name):
        return title
    if name in SETTINGS:
        return _(SETTINGS[name].title)
    field = _EVENT_FIELDS.get(name)
    return str(capfirst(field.verbose_name if field else name.replace("_", " ")))


def _titles() -> dict[str, str]:
    return {
        "amount": _("Amount"),
        "bets": pgettext("log", "Side bets"),
        "byes": pgettext("log", "Byes"),
        "called": _("Referee called"),
        "carry": pgettext("log", "Points carried"),
        "count": pgettext("log", "How many"),
        "dice": _("Dice"),
        "dispute": _("Disputed"),
        "ends_at": pgettext("log", "Until"),
        "entry": pgettext("log", "Entry"),
        "extra_minutes": pgettext("log", "Extra minutes"),
        "fixed_points": _("Points"),
        "games": _("Games"),
        "hands_follow": pgettext("log", "Hands moved with the players"),
        "in_last_hand": _("In its last hand"),
        "kind": pgettext("log", "Kind"),
        "minutes_left": pgettext("log", "Minutes left"),
        "multiplier": pgettext("log", "Multiplier"),
        "muted": pgettext("log", "Messages switched off"),
        "name": pgettext("log", "Name"),
        "number": pgettext("log", "Hand number"),
        "open": pgettext("log", "In use"),
        "override": pgettext("log", "Change by staff"),
        "overrides": pgettext("log", "Rules that differ"),
        "paid": pgettext("log", "Paid"),
        "player": _("Player"),
        "players": _("Players"),
        "rate": pgettext("log", "Rate"),
        "reroll": _("Wareme: the second roll"),
        "role": pgettext("log", "Role"),
        "rounds": pgettext("log", "Rounds"),
        "rules": _("Rules"),
        "scores": pgettext("log", "Scores"),
        "special_rules": _("Special rules"),
        "stage": pgettext("log", "Stage"),
        "started_at": _("Start time"),
        "starts_at": pgettext("log", "From"),
        "status": pgettext("log", "Status"),
        "substitute": pgettext("log", "Substitute"),
        "swapped": pgettext("log", "Swapped"),
        "table": pgettext("log", "Table"),
        "tables": _("Tables"),
        "taken_at": pgettext("log", "Backup taken"),
        "teams": pgettext("log", "Teams"),
        "tenths": _("Points"),
        "user": pgettext("log", "Account"),
        "waitlisted": _("On the waiting list"),
        "webhook": pgettext("log", "Webhook"),
    }
