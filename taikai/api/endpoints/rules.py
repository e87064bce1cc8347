from typing import Annotated, Any

from django.utils.translation import gettext
from pydantic import Field

from scoring.engine.calculator import Question
from taikai.api.access import Level
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.fields import Body, Id, Page, PresetName, RuleChanges, Shape, described_as
from taikai.api.shapes import Working
from taikai.rulebook.answering import Source, answer, find_source
from tournament.actions.events import set_rules
from tournament.editing import editing
from tournament.rules import PRESETS, Ruleset, resolve_rules

EXAMPLE = {"tiles": {"concealed": "234m567m345p678s22p", "winning_tile": "8s"}, "riichi": True}


class Rules(Shape):
    preset: str
    rules: Ruleset


class Preset(Rules):
    title: str
    assumed: list[str] = Field(description="The settings on which its rulebook is silent.")


class RulesChange(Body):
    preset: PresetName | None = Field(None, description="Start from this, not from today's rules.")
    rules: RuleChanges = Field({}, description="Only the settings that are to differ.")


class Asked(Body):
    hand: Annotated[Any, described_as(Question)] = Field(examples=[EXAMPLE])


class AskedOfEvent(Asked):
    window: Id | None = Field(None, description="A window of the timetable, counted from 1.")


class AskedOfPreset(Asked):
    preset: PresetName = "marathon"
    rules: RuleChanges = Field({}, description="Only the settings that are to differ.")


@endpoint("GET", "/presets/")
def list_presets(call: Call) -> Page[Preset]:
    """The rule presets, with every setting."""
    return call.page(
        list(PRESETS.items()),
        lambda rows: (
            Preset.of(each, preset=name, title=gettext(each.title), assumed=sorted(each.assumed))
            for name, each in rows
        ),
    )


@endpoint("POST", "/calculator/", changes_nothing=True)
def calculate_hand(call: Call, body: AskedOfPreset) -> Working:
    """Value and pay one hand under a preset. In the answer, each player's seat is their wind."""
    source = Source(resolve_rules(body.preset).overridden(body.rules), special_rules=True)
    return Working.of(answer(call.request, source, body.hand))


@endpoint("POST", "calculator/", changes_nothing=True)
def calculate_in_event(call: Call, body: AskedOfEvent) -> Working:
    """Value and pay one hand under the event's rules."""
    source = find_source(call.request, event=call.event.slug, window=body.window)
    return Working.of(answer(call.request, source, body.hand))


@endpoint("GET", "rules/")
def get_rules(call: Call) -> Rules:
    """The event's rules, before any window's overrides."""
    return Rules(preset=call.event.preset, rules=call.event.ruleset)


@endpoint("PATCH", "rules/", Level.ORGANISER)
def change_rules(call: Call, body: RulesChange) -> Rules:
    """Change the rules. Games already started keep theirs until they are re-scored."""
    with editing(call.event, **call.by):  # so that no one else's change is overwritten
        base = resolve_rules(body.preset) if body.preset else call.event.ruleset
        set_rules(call.event, base.overridden(body.rules), preset=body.preset or "", **call.by)
    return get_rules(call)
