import pytest

from tournament.refusal import Refusal
from tournament.rules import GROUPS, PRESETS, SETTINGS, Ruleset, load_rules, resolve_rules

MARATHON = PRESETS["marathon"].rules


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_survives_storage(name):
    rules = resolve_rules(name)
    stored = rules.model_dump(mode="json")

    assert load_rules(stored) == resolve_rules(stored) == rules
    assert hash(load_rules(stored)) == hash(rules)
    assert PRESETS[name].assumed <= SETTINGS.keys()


def test_overrides_change_only_what_they_name():
    rules = resolve_rules({"preset": "m-league", "return_score": 25000})

    assert rules.return_score == 25000
    assert rules.overridden({"return_score": 30000}) == PRESETS["m-league"].rules


@pytest.mark.parametrize("spec", ["house", None, ["marathon"], {"kiriage": True}, {"preset": []}])
def test_rules_need_a_known_preset(spec):
    with pytest.raises(Refusal, match="marathon, sendai"):
        resolve_rules(spec)


@pytest.mark.parametrize(
    ("overrides", "saying"),
    [
        ([1], "must be a JSON object"),
        ({"yakitori": True}, "not a known key"),
        ({"kiriage": "yes"}, "true or false"),
        ({"start_score": 25500}, "multiple of 1000"),
        ({"uma": [10, -10]}, "“uma.2” is missing"),
        ({"local_yaku": ["daichisei"]}, "must be one of"),
        ({"return_score": 20000}, "below the starting score"),
        ({"uma": [20, 10, 0, -10]}, "add up to zero"),
        ({"uma": [5, 10, -5, -10]}, "lower place"),
        ({"bust": "never"}, "when nobody busts"),
        ({"bust": "never", "short_riichi": "void", "bust_bonus": 5}, "no bust bonus"),
        ({"max_winners": 3, "aborts": ["triple_ron"]}, "both win and abort"),
    ],
)
def test_bad_settings_and_contradictions_are_refused(overrides, saying):
    with pytest.raises(Refusal, match=saying):
        MARATHON.overridden(overrides)


def test_every_setting_is_described_once():
    names = [setting.name for group in GROUPS for setting in group.settings]

    assert sorted(names) == sorted(Ruleset.model_fields)


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_offered_value_is_accepted(setting):
    base = MARATHON.overridden(
        {"short_riichi": "void", "start_score": 1000, "return_score": 200_000}
    )
    values = {
        "switch": [False, True],
        "number": [setting.minimum, setting.maximum],
        "choice": setting.choices,
        "choices": [tuple(sorted(setting.choices))],
        "uma": [(setting.maximum, 0, 0, setting.minimum)],
    }[setting.kind]

    for value in values:
        assert getattr(base.overridden({setting.name: value}), setting.name) == value


def test_settings_without_effect_say_so():
    idle = {name for name, setting in SETTINGS.items() if not setting.applies(MARATHON)}

    assert {"chip_red", "multiple_ron_honba", "abort_deal", "chombo_penalty"} < idle
    assert not idle & {"chips", "chombo_payment", "uma"}
