"""Settings, windows and regulations in a few words."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from taikai.templatetags.event import moment, window_name
from taikai.templatetags.look import score
from tournament.rules import SETTINGS, Ruleset, Setting
from tournament.scheduler.windows import Window


def switch_labels() -> dict[bool, str]:
    return {True: pgettext("setting", "Yes"), False: pgettext("setting", "No")}


def listed(words: Sequence[str]) -> str:
    return pgettext("between names", ", ").join(words)


def value_text(setting: Setting, value: Any) -> str:
    match setting.kind:
        case "switch":
            return switch_labels()[value]
        case "choice":
            return _(setting.choices[value])
        case "choices":
            chosen = [_(label) for code, label in setting.choices.items() if code in value]
            return listed(chosen) or pgettext("setting", "None")
        case "uma":
            return " / ".join(("+" if part > 0 else "") + score(part) for part in value)
    return score(value)


def differences(rules: Ruleset, base: Ruleset) -> dict[str, Any]:
    """The overrides, as JSON, that turn `base` into `rules`."""
    old, new = base.model_dump(mode="json"), rules.model_dump(mode="json")
    return {name: new[name] for name in SETTINGS if new[name] != old[name]}


def differences_text(rules: Ruleset, base: Ruleset) -> list[str]:
    line = pgettext("a setting and its value", "%(title)s: %(value)s")
    return [
        line % {"title": _(SETTINGS[name].title), "value": value_text(SETTINGS[name], value)}
        for name, value in differences(rules, base).items()
    ]


def window_rows(windows: Sequence[Window], rules: Ruleset) -> list[dict[str, Any]]:
    """What rulebook/parts/windows.html shows."""
    now = timezone.now()
    return [
        {
            "number": number,
            "name": window_name(window),
            "start": moment(window.starts_at),
            "end": moment(window.ends_at),
            "length": _length_text(window),
            "overrides": differences_text(rules.overridden(window.overrides), rules),
            "is_now": window.starts_at <= now < window.ends_at,
        }
        for number, window in enumerate(windows, start=1)
    ]


def _length_text(window: Window) -> str:
    hours, minutes = divmod(int((window.ends_at - window.starts_at).total_seconds()) // 60, 60)
    parts = [_("%(hours)s h") % {"hours": hours}] if hours else []
    if minutes:
        parts.append(pgettext("length", "%(minutes)s min") % {"minutes": minutes})
    return " ".join(parts)
