"""Every route, tried by everyone, against the table in who_may.py."""

import re
from copy import deepcopy
from typing import NamedTuple

import pytest
import time_machine
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver, reverse

from scoring.actions.adjustments import adjust_points
from taikai.models.token import Token
from tests.cast import NIGHT, STAFF, TO_LAST_HAND, enter, make_event, ron, start_game
from tests.conftest import signed_in
from tests.who_may import API, EVERYONE, PAGES, SPECTATORS, STRANGERS
from tournament.actions.links import link_for_player, link_for_table
from tournament.actions.proposals import propose_if_due
from tournament.models import Event

BY = {"actor": STAFF, "now": NIGHT}
SECRETS = ("Test Cup", "Player 0")
# For the routes that say nothing about access to an empty request.
BODIES = {
    "staff:press": ("do=answer", "application/x-www-form-urlencoded"),
    "api:create_event": (
        '{"name": "A", "date": "2027-04-01", "time_zone": "UTC"}',
        "application/json",
    ),
}


class Route(NamedTuple):
    name: str
    pattern: str
    methods: tuple[str, ...]
    is_api: bool

    @property
    def is_of_event(self):
        return "<slug:slug>" in self.pattern

    @property
    def allowed(self):
        return (API if self.is_api else PAGES)[self.name]

    def address(self, values):
        values = values | {"table": "games"} if "<slug:table>" in self.pattern else values
        return "/" + re.sub(r"<\w+:(\w+)>", lambda found: str(values[found[1]]), self.pattern)


def routes(patterns=None, prefix="", area=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern).lstrip("^")
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, pattern, each.namespace or area)
        elif view := getattr(each.callback, "cls", None):
            for method, endpoint in view.endpoints.items():
                yield Route(f"api:{endpoint.name}", pattern, (method,), is_api=True)
        else:
            yield Route(f"{area}:{each.name}", pattern, ("GET", "POST"), is_api=False)


@pytest.fixture(autouse=True)
def night():
    with time_machine.travel(NIGHT):
        yield


@pytest.fixture
def values(event, staff):
    """Something real for every part of an address, so that a 404 means no entry."""
    enter(over := start_game(event), ron(1, 0), *TO_LAST_HAND)
    held = enter(over, ron(2, 0))
    player = event.players.first()
    link = link_for_player(player, **BY)
    event.rounds.create(number=1)
    return {
        **dict.fromkeys(
            ("number", "game_number", "table_number", "table", "hand", "round_number"), 1
        ),
        "slug": event.slug,
        "held_id": held.pk,
        "player_id": player.pk,
        "user_id": staff.pk,
        "link_id": link.pk,
        "token": link.token,
        "adjustment_id": adjust_points(event, player.pk, -10, reason="Late", **BY).pk,
        "proposal_id": propose_if_due(event, now=NIGHT).pk,
        "token_id": 10**6,
        "language": "en",
    }


@pytest.fixture
def other_event(django_user_model):
    owner = django_user_model.objects.create_user("other")
    return make_event(name="Other", players=0, organiser=owner)


def with_link(link):
    client = Client()
    client.get(reverse("accounts:open_link", args=[link.token]))
    return client


def with_token(user, scope="organiser", event=None):
    secret = Token.issue(user, "Test", scope, event, now=NIGHT)[1]
    return Client(headers={"Authorization": f"Bearer {secret}"})


@pytest.fixture
def cast(event, values, staff, organiser, other_event):
    """Each one's client for the pages, and for the API. Other staff organise another event."""
    one, two = event.tables.all()[:2]
    visitors = {
        "outsider": Client(),
        "player link": with_link(link_for_player(event.players.first(), **BY)),
        "table link": with_link(link_for_table(one, **BY)),
        "other table link": with_link(link_for_table(two, **BY)),
    }
    users = {
        "other staff": other_event.memberships.get().user,
        "staff": staff,
        "organiser": organiser,
    }
    return {who: (client, client) for who, client in visitors.items()} | {
        who: (signed_in(user), with_token(user)) for who, user in users.items()
    }


def send(client, method, route, values):
    """The response, with `wrote` for whether it changed any event. It is all rolled back."""
    statements, cookies = [], deepcopy(client.cookies)

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        response = client.generic(method, route.address(values), *BODIES.get(route.name, ()))
        transaction.set_rollback(True)
    client.cookies = cookies
    writes = r'(INSERT INTO|UPDATE|DELETE FROM) "(tournament|scoring)_'
    response.wrote = any(re.match(writes, sql) for sql in statements)
    return response


def lets_in(response):
    to_sign_in = response.get("Location", "").startswith(reverse("accounts:sign_in") + "?next=")
    staff_only = response.status_code == 422 and '"staff_only"' in response.text
    return response.status_code not in (401, 403, 404, 405) and not (to_sign_in or staff_only)


def faults(route, client, values, *, may, is_secret=False):
    responses = [send(client, method, route, values) for method in route.methods]
    statuses = [each.status_code for each in responses]
    if max(statuses) >= 500 or may != any(map(lets_in, responses)):
        yield f"{route.name} gave {statuses}"
    if not may and any(each.wrote for each in responses):
        yield f"{route.name} wrote"
    if not may and is_secret and any(word in r.text for r in responses for word in SECRETS):
        yield f"{route.name} told a secret"


def test_the_table_knows_every_route_and_no_other():
    known = {(name, False) for name in PAGES} | {(name, True) for name in API}
    assert {(route.name, route.is_api) for route in routes()} == known


@pytest.mark.parametrize("who", sorted(EVERYONE))
def test_a_listed_event(cast, values, who):
    found = []
    for route in routes():
        found += faults(route, cast[who][route.is_api], values, may=who in route.allowed)
    assert found == []


def test_a_private_event_is_hidden_from_strangers_only(cast, values):
    Event.objects.update(visibility="private")
    found = [
        (who, fault)
        for route in routes()
        for who in (EVERYONE if route.allowed is SPECTATORS else STRANGERS)
        if route.is_of_event
        for fault in faults(
            route, cast[who][route.is_api], values, may=who not in STRANGERS, is_secret=True
        )
    ]
    assert found == []


def test_a_deleted_event_can_only_be_restored(cast, values, event):
    Event.objects.filter(pk=event.pk).update(deleted_at=NIGHT)
    found = []
    for route in filter(lambda route: route.is_of_event, routes()):
        for who in route.allowed:
            may = route.name == "organiser:restore"
            found += faults(route, cast[who][route.is_api], values, may=may, is_secret=True)
    assert found == []


def test_one_events_ids_open_nothing_through_another(cast, values, other_event):
    values["slug"], found = other_event.slug, []
    for route in routes():
        if route.is_of_event and "_id>" in route.pattern:
            for method in route.methods:
                response = send(cast["other staff"][route.is_api], method, route, values)
                if response.wrote or any(word in response.text for word in SECRETS):
                    found.append(route.name)
    assert found == []


@pytest.mark.parametrize(
    ("client_of", "counts_as"),
    [
        pytest.param(lambda user, _: with_token(user, "staff"), "staff", id="staff scope"),
        pytest.param(lambda user, _: with_token(user, "read"), "player link", id="read scope"),
        pytest.param(lambda user, _: signed_in(user), "player link", id="cookie"),
        pytest.param(lambda user, other: with_token(user, event=other), "", id="another event"),
    ],
)
def test_an_organiser_with_a_lesser_token(values, organiser, other_event, client_of, counts_as):
    Event.objects.update(visibility="private")
    client, found = client_of(organiser, other_event), []
    for route in routes():
        if route.is_api and route.is_of_event:
            found += faults(route, client, values, may=counts_as in route.allowed)
    assert found == []


def test_no_page_takes_a_post_without_its_csrf_token(values, organiser):
    client = Client(enforce_csrf_checks=True)
    client.force_login(organiser)
    pages = [route for route in routes() if not route.is_api]
    assert [r.name for r in pages if lets_in(send(client, "POST", r, values))] == []
