"""The OpenAPI document, and Schemathesis against it, in process."""

import hypothesis
import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from django.utils import timezone
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from scoring.actions.adjustments import adjust_points
from taikai.api.endpoint import ENDPOINTS
from taikai.models.token import Token
from tests.cast import NIGHT, STAFF, TO_LAST_HAND, enter, make_event, ron, start_game
from tests.taikai.api.caller import openapi
from tournament.actions.planning import plan_schedule
from tournament.actions.proposals import propose_if_due
from tournament.models import Event

CHECKS = [
    schemathesis.checks.not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
BY = {"actor": STAFF, "now": NIGHT}


def test_the_schema_is_valid_whole_and_made_without_warnings(client, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", file=str(tmp_path / "api.yaml"))
    paths = client.get("/api/v1/schema/").json()["paths"]
    described = [each["operationId"] for methods in paths.values() for each in methods.values()]
    declared = [each.name for methods in ENDPOINTS.values() for each in methods.values()]
    assert sorted(described) == sorted(set(declared))


@pytest.fixture
def real(event, organiser):
    """A real value for each path parameter: games over and in play, a proposal, a round."""
    enter(over := start_game(event), ron(1, 0), *TO_LAST_HAND)
    held = enter(over, ron(2, 0))
    enter(start_game(event), ron(1, 0), *TO_LAST_HAND[1:])
    Event.objects.update(sign_up_open=True)
    player = event.players.first().pk
    fixed = make_event("tournament", players=8, organiser=organiser, name="Fixed")
    plan_schedule(fixed, 2, seed=1, **BY)
    return {
        "number": 2,
        "hand": 1,
        "table": 1,
        "round_number": 1,
        "held_id": held.pk,
        "player_id": player,
        "adjustment_id": adjust_points(event, player, -10, reason="Late", **BY).pk,
        "proposal_id": propose_if_due(event, now=NIGHT).pk,
    }


@pytest.fixture
def application(db):
    """As under Django's test client, a request leaves the test's transaction open."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.mark.parametrize("examples", [2, pytest.param(30, marks=pytest.mark.soak)])
def test_no_server_error_and_no_reply_outside_the_schema(application, real, organiser, examples):
    secret = Token.issue(organiser, "Test", "organiser", now=timezone.now())[1]
    schema = schemathesis.openapi.from_dict(openapi())
    schema.app = application
    modes = list(schemathesis.GenerationMode)[: 1 if examples == 2 else 2]
    headers = {"Authorization": f"Bearer {secret}", "Accept-Encoding": "identity"}
    statuses = {}

    def send(case):
        slug = "fixed" if "/rounds/" in case.path or "/cuts/" in case.path else "test-cup"
        case.path_parameters = {n: (real | {"slug": slug})[n] for n in case.path_parameters or ()}
        with transaction.atomic():
            response = case.call(headers=headers)
            transaction.set_rollback(True)
        case.validate_response(response, checks=CHECKS)
        statuses.setdefault(case.operation.label, []).append(response.status_code)

    settings = hypothesis.settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    for operation in (each.ok() for each in schema.get_all_operations()):
        # With no parameters and no body, there is nothing to get wrong.
        has_input = operation.definition.raw["parameters"] or operation.body
        for mode in modes if has_input else modes[:1]:
            cases = operation.as_strategy(generation_mode=mode)
            settings(hypothesis.given(cases)(send))()
    print(sum(map(len, statuses.values())), "requests")
    assert len(statuses) == sum(map(len, ENDPOINTS.values()))
    assert [label for label, seen in statuses.items() if set(seen) <= {401, 403, 404}] == []
    assert sum(min(seen) < 300 for seen in statuses.values()) > len(statuses) / 2
