"""Rules from JSON: a preset's name, a preset with overrides, or every setting spelled out."""

import json
from collections.abc import Mapping
from functools import lru_cache

from tournament.refusal import Refusal, gettext_noop
from tournament.rules.presets import PRESETS
from tournament.rules.ruleset import Ruleset


def resolve_rules(spec: object) -> Ruleset:
    if not isinstance(spec, Mapping):
        return _preset(spec)
    if "preset" not in spec and spec.keys() >= Ruleset.model_fields.keys():
        return Ruleset.parse(dict(spec))
    overrides = dict(spec)
    return _preset(overrides.pop("preset", None)).overridden(overrides)


def load_rules(stored: Mapping[str, object]) -> Ruleset:
    """Read back `model_dump(mode="json")`. A setting added since then takes its default."""
    return _load(json.dumps(stored))


@lru_cache(maxsize=256)
def _load(text: str) -> Ruleset:
    return Ruleset.parse(json.loads(text))


def _preset(name: object) -> Ruleset:
    if not isinstance(name, str) or name not in PRESETS:
        raise Refusal(
            "unknown_preset",
            gettext_noop("The rules must name one of these presets: %(presets)s."),
            presets=", ".join(PRESETS),
        )
    return PRESETS[name].rules
