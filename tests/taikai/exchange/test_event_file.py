import io
import json
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from scoring.engine import points_number, replay_record
from scoring.queries.standings import standings
from taikai.exchange.eventfile import parts
from taikai.exchange.eventfile.loading import import_event
from taikai.exchange.eventfile.writing import event_file
from taikai.operations.verify import differences
from taikai.outbox.actions import set_messages
from tests.cast import enter, paper, refused
from tests.taikai.exchange.conftest import BY, NOW
from tests.taikai.exchange.histories import FIRST_ID, History
from tournament.actions.links import link_for_player
from tournament.audience import Audience
from tournament.models import Event
from tournament.refusal import Refusal

pytestmark = pytest.mark.django_db

VERSION_1 = (Path(__file__).parent / "version-1.taikai.json").read_bytes()
STAY_BEHIND = {"User", "Membership", "AccessLink", "Token", "KeptAnswer", "Outbox", "Message"}
PARTS = [parts.EVENT, parts.GAME, *parts.LISTS.values(), *parts.IN_GAME.values()]


def opened(document):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return import_event(data, organiser_id=None, **BY)


def table(audience):
    teams = dict(audience.event.teams.values_list("pk", "name"))
    rows = standings(audience)
    return [row._replace(player_id=None, team_id=teams.get(row.team_id)) for row in rows]


def by_names(event):
    """The event's file with each player's id, wherever it stands, turned into the name."""
    names = dict(event.players.values_list("pk", "name"))

    def named(digits):
        number = int(digits)
        return names.get(number, "removed") if 0 <= abs(number) - FIRST_ID < 90 else number

    text = event_file(event, with_emails=True, now=NOW).replace(event.slug.encode() + b"/", b"")
    return json.loads(text, parse_int=named)


@settings(
    max_examples=12,
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.integers(0, 10**6), st.sampled_from(Event.Format.values), st.integers(1, 3))
def test_an_event_survives_the_round_trip(seed, event_format, rounds):
    with transaction.atomic():
        event = History(Random(seed), event_format).live(rounds)
        data = event_file(event, with_emails=True, now=NOW)
        copy = opened(data)
        for audience in (Audience.public, Audience.staff):
            assert table(audience(copy)) == table(audience(event))
        before, after = by_names(event), by_names(copy)
        assert after["changes"].pop()["kind"] == "event_imported"
        after["event"] |= {"slug": event.slug, "version": event.version}
        assert after == before
        for record, game in zip(json.loads(data)["games"], copy.games.all(), strict=True):
            assert differences(game) == []
            assert ("error" in (result := replay_record(record))) == bool(game.misfits)
            counted = game.results.current().order_by("wind")
            if counted and not game.provisional:
                assert result["final_points"] == [points_number(each.points) for each in counted]
        transaction.set_rollback(True)


def test_every_model_and_field_is_exported_or_listed_as_left_out():
    ours = [
        m for m in apps.get_models() if m._meta.app_label in ("taikai", "scoring", "tournament")
    ]
    assert {m.__name__ for m in ours} - {part.model.__name__ for part in PARTS} == STAY_BEHIND
    for part in PARTS:
        fields = sorted(field.name for field in part.model._meta.fields)
        assert sorted(part.fields + part.left_out.split()) == fields, part.model


def test_a_version_1_file_always_opens_and_play_goes_on():
    event = opened(VERSION_1)
    assert [(row.name, row.points) for row in standings(Audience.staff(event))][:4] == [
        ("鵺", 380),
        ("天狗", 80),
        ("獏", -160),
        ("河童", -400),
    ]
    enter(event.games.get(status="running"), paper(), now=NOW)
    assert event.results.current().count() == 8


def test_a_file_holds_no_secret_and_addresses_only_if_asked(event, organiser_client):
    event.players.update(email="kappa@example.org")
    link = link_for_player(event.players.first(), **BY)
    set_messages(event, webhook_url="https://hook.example/fictional-secret", **BY)
    url = "/e/test-cup/manage/export/event.json"
    assert "kappa@" not in organiser_client.get(url).text
    text = organiser_client.get(url, {"emails": "on"}).text
    assert "kappa@" in text
    assert not any(secret in text for secret in (link.nonce, "fictional-secret", str(event.epoch)))


def test_the_page_makes_its_user_the_organiser_and_tells_nobody_the_past(
    organiser, organiser_client, staff_client
):
    def upload(client, data):
        return client.post("/events/import/", {"file": SimpleUploadedFile("a.json", data)})

    assert upload(staff_client, VERSION_1).status_code == 403
    assert "not an event file" in upload(organiser_client, b"Ann\nBo").text
    assert upload(organiser_client, VERSION_1).url == "/e/first-cup/desk/"
    event = Event.objects.get(slug="first-cup", memberships__user=organiser)
    assert event.outbox.followed == event.version


def test_the_commands(event, tmp_path):
    file, out = tmp_path / "event.json", io.StringIO()
    call_command("export_event", "test-cup", file, stdout=out)
    call_command("import_event", file, "organiser", stdout=out)
    assert Event.objects.get(slug__startswith="test-cup-").players.count() == 16
    with pytest.raises(CommandError, match="exists"):
        call_command("export_event", "test-cup", file)


def changed(path, value):
    document = json.loads(VERSION_1)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    reduce(getitem, parents, document)[last] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "code", "says"),
    [
        ("version", 2, "newer_file", "format 2"),
        ("version", "1", "not_an_event", ""),
        ("event.capacity", 5000, "malformed", "event.capacity"),
        ("event.time_zone", "../etc", "damaged_file", "no time zone"),
        ("event.version", 1, "damaged_file", "event.version"),
        ("event.name", "a\0", "bad_value", "cannot be stored"),
        ("changes.0.after", float("nan"), "bad_value", "cannot be stored"),
        ("changes.0.after", json.loads("[" * 20 + "]" * 20), "too_deep", "20 levels"),
        ("players.1.name", "河 童", "damaged_file", "players"),
        ("players.0.team", "none", "damaged_file", "players.team"),
        ("games.0.meta.results.0.points", 999, "damaged_file", "games.0.results"),
        ("games.0.meta.seats.0.player", 99, "damaged_file", "games.0.player"),
        ("games.0.hands.0.outcome", "won", "damaged_file", "games.0: “outcome”"),
        ("games.1.meta.number", 1, "damaged_file", "games"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(path, value, code, says):
    with refused(code) as caught:
        opened(changed(path, value))
    assert says in str(caught.value)
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    ("data", "code"),
    [(VERSION_1[:-99], "not_json"), (b"[" * 100_000, "too_deep"), (b"[]", "not_an_event")],
    ids=["cut short", "deep", "other JSON"],
)
def test_what_is_not_a_whole_file(data, code):
    with refused(code):
        opened(data)


def test_a_file_past_the_size_limit(settings):
    settings.MAX_EVENT_BYTES = len(VERSION_1) - 1
    with refused("file_too_large"):
        opened(VERSION_1)


def places_in(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield (key,)
        if isinstance(value[key], dict | list) and key != "rules":
            yield from ((key, *path) for path in places_in(value[key]))


@pytest.mark.parametrize("tries", [200, pytest.param(6000, marks=pytest.mark.soak)])
def test_any_one_wrong_value_is_refused_or_gives_a_sound_event(tries):
    rng, whole = Random(1), json.loads(VERSION_1)
    places = list(places_in(whole))
    for _ in range(tries):
        document, (*parents, last) = deepcopy(whole), rng.choice(places)
        wrong = rng.choice([None, -1, 0, 2, 2**40, 10**30, "", "x", True, 1.5, [], [1], {}])
        reduce(getitem, parents, document)[last] = wrong
        with suppress(Refusal), transaction.atomic():
            event = opened(document)
            assert [differences(game) for game in event.games.all()] in ([], [[], []])
            assert len(standings(Audience.public(event))) == event.players.entered().count()
            transaction.set_rollback(True)
