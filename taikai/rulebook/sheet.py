"""An event's public rule sheet, generated from its settings."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from taikai.live.pages import public_page
from taikai.rulebook import event_clauses
from taikai.rulebook.clauses import Clause, clauses, is_assumed, remarks
from taikai.rulebook.describing import differences, window_rows
from taikai.rulebook.example import ExampleForm
from taikai.rulebook.yaku_list import yaku_rows
from taikai.templatetags.look import wind
from tournament.models import Event
from tournament.rules import GROUPS, PRESETS, SETTINGS, Preset, Ruleset, names
from tournament.rules.wording.sentences import FIXED, LOCAL_YAKU


@public_page
def rules_page(request: HttpRequest, event: Event) -> HttpResponse:
    rules, preset = event.ruleset, PRESETS[event.preset]
    windows = window_rows(event.windows, rules)
    has_dice = any(window.special_rules for window in event.windows)
    context = {
        "event": event,
        "rules": rules,
        "preset": preset,
        "is_amended": bool(differences(rules, preset.rules)),
        "windows": windows,
        "current": next((window for window in windows if window["is_now"]), None),
        "timetable": list(event_clauses.timetable_clauses(event)),
        "dice": _dice_rows(event) if has_dice else [],
        "ranking": list(event_clauses.ranking_clauses(event)),
        "seating": list(event_clauses.seating_clauses(event)),
        "play": list(_play(rules, preset)),
        "settlement": ExampleForm(None, rules).settlement(),
        "names": [wind(seat) for seat in range(4)],
        "yaku": yaku_rows(rules),
        "offences": [
            (offence, ruling, is_assumed(f"offence_{offence}", rules, preset))
            for offence, ruling in rules.rulings.items()
        ],
        "conduct": remarks(preset.conduct, rules, special_rules=has_dice),
        "notes": remarks(preset.notes, rules, special_rules=has_dice),
    }
    return render(request, "rulebook/rules.html", context)


def _play(rules: Ruleset, preset: Preset) -> Iterator[dict[str, Any]]:
    for group in GROUPS:
        said = clauses((setting.name for setting in group.settings), rules, preset)
        if group.name == SETTINGS["local_yaku"].group:
            said += [
                Clause(_(text)) for code, text in LOCAL_YAKU.items() if code in rules.local_yaku
            ]
        if group.name in FIXED:
            said.append(Clause(_(FIXED[group.name])))
        if said:
            yield {"name": group.name, "title": _(group.title), "clauses": said}


def _dice_rows(event: Event) -> list[tuple[list[int], str]]:
    """Every rule that some window's dice can pick, with the event's own totals for it."""
    totals = event.ruleset.dice_map
    special = (window for window in event.windows if window.special_rules)
    maps = [event.ruleset.overridden(window.overrides).dice_map for window in special]
    in_use = {rule for each in (totals, *maps) for rule in each.values()}
    rows = [
        ([total for total, picked in totals.items() if picked == rule], rule)
        for rule in names.SPECIAL_RULE_EFFECTS
        if rule in in_use
    ]
    return sorted(rows)
