"""What holds for every endpoint: errors, limits and idempotency."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import OperationalError

from taikai.models.token import KeptAnswer
from taikai.throttle import Limit
from tests.cast import ron, start_game
from tests.taikai.api.caller import fault

KEY = {"Idempotency-Key": "first"}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "bad_json")),
        (b'{"hand": NaN}', (400, "bad_json")),
        (b'{"hand": "\\ud800"}', (400, "bad_json")),
        (b'{"hand": "\xff"}', (400, "bad_json")),
        (b"[" * 100_000, (400, "bad_json")),
        (b"9" * 100_000, (400, "bad_json")),
        (b"[" * 30 + b"]" * 30, (400, "too_deep")),
        (b'{"hand": "a\\u0000"}', (400, "nul_character")),
        (b'{"\\u0000": 1}', (400, "nul_character")),
        (b'{"hand": {"han": 1e999}}', (400, "number_too_large")),
        (b'{"hand": {"han": 99999999999999999999}}', (400, "number_too_large")),
        (b" " * (1024 * 1024 + 1), (413, "request_too_large")),
        (b"null", (422, "malformed")),
        (b'{"hand": {"han": "1"}}', (422, "malformed")),
        (b'{"hand": {"han": 1, "fu": 30}, "colour": 1}', (422, "malformed")),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_bad_body_is_refused_with_its_cause(anyone, body, expected):
    assert fault(anyone.send("POST", "/calculator/", body)) == expected


def test_wrong_addresses_methods_and_formats(anyone, event):
    assert anyone.refusal("POST", "/nothing/") == (404, "unknown_address")
    assert anyone.refusal("GET", "standings") == (404, "unknown_address")
    assert anyone.refusal("GET", "/events/nothing/") == (404, "not_found")
    assert anyone.refusal("GET", f"games/{10**30}/") == (404, "not_found")
    assert anyone.refusal("GET", "games/?player=x") == (422, "malformed")
    assert anyone.refusal("POST", "/schema/") == (405, "method_not_allowed")
    response = anyone.send("DELETE", "standings/")
    assert (fault(response), response["Allow"]) == ((405, "method_not_allowed"), "GET, HEAD")
    form = anyone.client.post("/api/v1/calculator/", {"hand": "1"})
    assert fault(form) == (415, "unsupported_media_type")


@pytest.mark.parametrize(("error", "status"), [(KeyError, 500), (OperationalError, 503)])
def test_a_failure_has_the_same_shape(anyone, event, error, status):
    anyone.client.raise_request_exception = False
    with patch("taikai.api.endpoints.standings.standings", side_effect=error):
        assert fault(anyone.client.get("/api/v1/events/test-cup/standings/"))[0] == status


def test_sign_up_is_rate_limited(anyone, event):
    with patch("taikai.api.endpoints.players.SIGN_UP", Limit("api-test", tries=0, seconds=60)):
        body = {"name": "Newcomer", "email": "new@example.org", "agreed": True}
        response = anyone.send("POST", "sign-up/", body)
    assert fault(response) == (429, "rate_limited")
    assert 0 < int(response["Retry-After"]) <= 60


def test_a_repeat_gets_the_first_answer(as_staff, event, ids):
    body = {"player": ids[0], "points": -1.5, "reason": "Late"}
    first, again = (as_staff.send("POST", "adjustments/", body, **KEY) for _ in range(2))
    assert (again.status_code, again.json()) == (201, first.json())
    assert (again["Idempotent-Replayed"], event.adjustments.get().points) == ("true", -15)
    other = as_staff.send("POST", "adjustments/", body | {"points": 2}, **KEY)
    assert fault(other) == (409, "key_reused")


def test_a_key_is_its_users_own_and_a_refusal_does_not_spend_it(as_staff, as_organiser, event):
    assert fault(as_staff.send("POST", "players/", {"names": ["Player 01"]}, **KEY))[0] >= 409
    as_staff.send("POST", "players/", {"names": ["One"]}, **KEY)
    as_organiser.send("POST", "players/", {"names": ["Two"]}, **KEY)
    assert event.players.count() == 18
    assert fault(as_staff.send("POST", "tables/", **{"Idempotency-Key": "a b"})) == (422, "bad_key")


def test_the_write_is_lost_with_its_key(as_staff, event):
    save = KeptAnswer.save

    def fail_on_the_answer(kept, **options):
        if kept.status:
            raise OperationalError("database or disk is full")
        save(kept, **options)

    with patch.object(KeptAnswer, "save", fail_on_the_answer):
        assert as_staff.send("POST", "players/", {"names": ["One"]}, **KEY).status_code == 503
    assert (event.players.count(), KeptAnswer.objects.count()) == (16, 0)


def test_a_hands_key_outlives_the_kept_answer(as_staff, event, night):
    game = start_game(event)
    first = as_staff.send("POST", "games/1/hands/", {"entry": ron(1, 0)}, **KEY)
    night.shift(timedelta(days=3))
    again = as_staff.send("POST", "games/1/hands/", {"entry": ron(1, 0)}, **KEY)
    assert "Idempotent-Replayed" not in again
    assert (again.json(), game.entries.get().key) == (first.json(), "first")
