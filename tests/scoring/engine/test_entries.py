"""Reading entries and records: one spelling for each, and a plain answer to anything else."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.engine import MAX_ENTRIES, parse_entry, replay_record
from tests.scoring.engine.table import draw, refused, ron

TILES = {"concealed": "123m456p23455789s", "winning_tile": "2s", "dora_indicators": ["1z"]}


def test_equal_hands_are_spelled_alike():
    entry = parse_entry(draw(3, 1) | {"riichi": [], "stop": False, "fines": [2, 0, 2]})

    assert entry.to_json() == {"outcome": "draw", "tenpai": [1, 3], "fines": [0, 2, 2]}


def test_dice_that_were_not_noted_are_kept():
    assert parse_entry(ron(1, 2) | {"dice": None}).to_json() == ron(1, 2) | {"dice": None}


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        ([], "must be a JSON object"),
        ({}, "“outcome” is missing"),
        ({"outcome": "tea"}, "“outcome” must be one of"),
        ({"outcome": "ron"}, "“wins” is missing"),
        (draw() | {"colour": 1}, "“colour” is not a known key"),
        (draw() | {"offenders": [1]}, "“offenders” does not go with the outcome “draw”"),
        (draw() | {"stop": 1}, "“stop” must be true or false"),
        (draw() | {"riichi": "12"}, "“riichi” must be a list"),
        (draw() | {"reason": "x" * 501}, "“reason” is too long: the limit is 500"),
        (draw() | {"reason": "\0"}, "“reason” is not valid"),
        (draw(1, 1), "“tenpai” lists the same thing twice"),
        (draw(True), "“tenpai.0” must be a whole number"),
        (draw(4), "“tenpai.0” must be at most 3"),
        (ron(1, -1), "“wins.0.from” must be at least 0"),
        (ron(1, 2, han=10**400), "“wins.0.han” must be at most"),
        (ron(1, 2, called=[3950]), "must be a multiple of 100"),
        (ron(1, 2, han=5, yakuman=1), "in one way"),
        (ron(1, 2, tiles=TILES, open=True), "they are worked out"),
    ],
)
def test_a_malformed_entry_is_refused_by_name(data, saying):
    with refused("malformed", saying):
        parse_entry(data)


@pytest.mark.parametrize(
    ("record", "hand", "saying"),
    [
        ({"hands": []}, None, "“rules” is missing"),
        ({"rules": "house", "hands": []}, None, "marathon, sendai"),
        ({"rules": "sendai"}, None, "either"),
        ({"rules": "sendai", "hands": [], "final_scores": [25000] * 4}, None, "either"),
        ({"rules": "sendai", "hands": [], "multiplier": 0}, None, "at least 1"),
        ({"rules": "sendai", "hands": [draw(0)] * 10_000}, None, f"the limit is {MAX_ENTRIES}"),
        ({"rules": "sendai", "hands": [draw(), None]}, 2, "must be a JSON object"),
    ],
)
def test_a_malformed_record_gives_an_error_result(record, hand, saying):
    result = replay_record({"id": "x", **record})

    assert (result["id"], result["error"]["hand"]) == ("x", hand)
    assert saying in result["error"]["message"]


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 14)
    | st.floats()
    | st.sampled_from([10**30, "0m", "1111z", "\ud800", "%s", "ron"])
    | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["a", "\ud800", "preset", "kind"]), inner, max_size=2)
    ),
    max_leaves=5,
)


def places(value):
    """Every container and key within a record."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.data(), JUNK)
def test_junk_anywhere_in_a_record_gives_a_result(data, junk):
    tiles = TILES | {"concealed": "456p23455789s", "melds": [{"kind": "pon", "tiles": "777z"}]}
    record = {
        "id": "x",
        "rules": {"preset": "sendai", "uma": [3, 1, -1, -3], "aborts": ["four_kans"]},
        "special_rules": True,
        "hands": [
            ron(1, 2, tiles=tiles | {"dora_indicators": ["1z"]}) | {"dice": 9, "reroll": 4},
            ron(2, 3, han=3, fu=30, bonus={"red": 1}) | {"riichi": [2], "dice": 5},
            {"outcome": "finish", "final_scores": [25000] * 4, "reason": "Time"},
        ],
    }
    assert replay_record(record)["finished"]
    container, key = data.draw(st.sampled_from(list(places(record))))
    container[key] = junk

    result = replay_record(record)

    assert result["error"]["message"] if "error" in result else "finished" in result
