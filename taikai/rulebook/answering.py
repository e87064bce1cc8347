"""From a request about one hand to its answer, for the calculator's page and the API alike."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import Http404, HttpRequest

from scoring.engine import Step, calculate
from taikai.access import find_event, may_watch
from taikai.throttle import CALCULATOR, throttle
from tournament.actions.events import USUAL_PRESET
from tournament.models import Event
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset, resolve_rules

# The format that has special-rule windows.
USUAL_RULES = USUAL_PRESET[Event.Format.MARATHON]


@dataclass(frozen=True)
class Source:
    """The rules that a question is asked under."""

    rules: Ruleset
    special_rules: bool
    event: Event | None = None


def find_source(
    request: HttpRequest, *, rules: object = None, event: str = "", window: int | None = None
) -> Source:
    """`rules` is as in a game record; `event` is a slug, and `window` counts its windows from 1.

    An event that the caller may not watch is not found, like one that does not exist.
    """
    if not event:
        rules = rules or USUAL_RULES
        preset = rules.get("preset") if isinstance(rules, Mapping) else rules
        return Source(resolve_rules(rules), preset == USUAL_RULES)
    found = find_event(event)
    if not may_watch(request, found):
        raise Http404
    windows = found.windows
    if window is None:
        return Source(found.ruleset, any(each.special_rules for each in windows), found)
    if not 1 <= window <= len(windows):
        raise Refusal("no_such_window", gettext_noop("This event has no such window."))
    chosen = windows[window - 1]
    return Source(found.ruleset.overridden(chosen.overrides), chosen.special_rules, found)


def answer(request: HttpRequest, source: Source, question: object) -> Step:
    """`question` is the engine's, as JSON. Raises a Refusal, which is TooFast past the limit."""
    throttle(request, CALCULATOR)
    has_dice = isinstance(question, Mapping) and question.get("dice")
    if has_dice and source.event and not source.special_rules:
        message = gettext_noop("This game has no special rules, so its hands have no dice.")
        raise Refusal("dice_not_in_force", message)
    return calculate(question, source.rules)
