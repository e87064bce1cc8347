"""One case for each clause of the marathon and Sendai rulebooks. The cases are model-written."""

import json
from pathlib import Path

import pytest

from scoring.engine import replay_record

CASES = list(map(json.loads, Path(__file__).with_name("worked.jsonl").read_bytes().splitlines()))


def stated_part(actual, expected):
    """`actual` without the keys that the case leaves unsaid."""
    if isinstance(actual, dict):
        return {key: stated_part(actual.get(key), value) for key, value in expected.items()}
    if isinstance(actual, list):
        return [stated_part(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['id']} {case['about']}")
def test_clause(case):
    result = replay_record(case["game"])

    assert ("error" in result) == ("error" in case["expect"]), result
    assert stated_part(result, case["expect"]) == case["expect"]
