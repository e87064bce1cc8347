import json
import logging
import threading
import time
import uuid

import pytest
import time_machine

from taikai.live import application, background, hub
from tests.cast import at
from tests.conftest import signed_in
from tests.services import wait_until
from tests.taikai.live.changes import BOARD, STAFF_BOARD, change
from tests.taikai.live.viewers import Stream, request, stream_address
from tournament.models import Event

pytestmark = pytest.mark.usefixtures("renders")


@pytest.fixture(autouse=True)
def _hurry(monkeypatch):
    monkeypatch.setattr(background, "POLL_SECONDS", 0.05)


@pytest.fixture
def _no_polling(_hurry, monkeypatch):
    monkeypatch.setattr(background, "POLL_SECONDS", None)


@pytest.fixture
def _fast_beats(monkeypatch):
    monkeypatch.setattr(hub, "BEAT_SECONDS", 0.05)


def cookie_of(user):
    return signed_in(user).cookies.output(attrs=[], header="").strip()


def news(text):
    return {"regions": {"news": f'<p id="news">{text}</p>'}}


@pytest.mark.usefixtures("_no_polling")
def test_a_change_is_rendered_once_per_language_for_all_viewers(site, event, renders, monkeypatch):
    monkeypatch.setattr(hub, "VIEWERS_PER_TURN", 2)
    streams = [
        Stream.of_page(site.port, BOARD, Accept_Language=language, Accept_Encoding=encoding)
        for language in ("ja", "en")
        for encoding in ("gzip", "identity", "gzip")
    ]
    renders.clear()
    change(event, name="大会")
    heard = [stream.next_change() for stream in streams]
    assert all("<h1>大会</h1>" in each.data["main"] for each in heard)
    assert ["順位表" in each.data["main"] for each in heard] == [True] * 3 + [False] * 3
    assert heard[0].stamp.startswith(f"{event.epoch.hex}-{event.version}-")
    assert heard[-1].data["main"] in request(site.port, BOARD).read().decode()
    assert len(renders) == 2


def test_only_the_changed_region_is_sent_and_nothing_for_no_change(site, event, renders):
    stream = Stream.of_page(site.port, BOARD)
    change(event)
    wait_until(lambda: len(renders) == 2)
    change(event, announcement="Lunch")
    assert stream.next_change().data == news("Lunch")


@pytest.mark.parametrize("restored", [False, True])
def test_a_viewer_who_was_away_gets_the_whole_page_first(site, event, restored):
    address = stream_address(site.port, BOARD)
    if restored:
        Event.objects.update(epoch=uuid.uuid4(), announcement="Lunch")
    else:
        change(event, announcement="Lunch")
    site.restart()
    stream = Stream(site.port, address)
    assert '<p id="news">Lunch</p>' in stream.next().data["main"]
    assert stream.next().data == pytest.approx(time.time() * 1000, abs=60_000)


@pytest.mark.usefixtures("_no_polling")
def test_a_viewer_ahead_of_the_hub_is_not_sent_back(site, event):
    earlier = Stream.of_page(site.port, BOARD)
    Event.objects.update(version=99, announcement="Lunch")
    Stream.of_page(site.port, BOARD)  # hears a beat, not the page as it was
    assert earlier.next_change().data == news("Lunch")


def test_a_change_that_nothing_announces_is_found(site, event):
    stream = Stream.of_page(site.port, BOARD)
    Event.objects.update(version=99, announcement="From a command")
    assert stream.next_change().data == news("From a command")


def test_a_new_regulation_window_is_a_change(site, event, staff):
    with time_machine.travel(at(2, 11, 59)) as clock:
        stream = Stream.of_page(site.port, STAFF_BOARD, Cookie=cookie_of(staff))
        clock.move_to(at(2, 12))
        assert stream.next_change().stamp.endswith(f"-{at(2, 16).timestamp():.0f}")


@pytest.mark.parametrize(("path", "visibility"), [(STAFF_BOARD, "listed"), (BOARD, "private")])
def test_pages_that_are_not_for_everyone_get_only_a_nudge(site, event, staff, path, visibility):
    change(event, visibility=visibility)
    address = stream_address(site.port, path, Cookie=cookie_of(staff))
    change(event, announcement="Secret")
    stream = Stream(site.port, address)
    for _ in range(2):
        heard = stream.next_change()
        assert (heard.kind, heard.data) == ("nudge", None)
        assert f"-{event.version}-" in heard.stamp
        change(event, announcement="More secret")


@pytest.mark.parametrize(
    "fields", [{"visibility": "private"}, {"deleted_at": at(2, 23)}, {"slug": "moved"}]
)
def test_the_stream_ends_when_a_stranger_can_no_longer_get_the_page(site, event, fields):
    address = stream_address(site.port, BOARD)
    stream = Stream.of_page(site.port, BOARD)
    change(event, announcement="Secret", **fields)
    assert stream.next_change() is None
    assert Stream(site.port, address).next_change() is None


def test_a_failed_render_ends_its_streams_and_no_others(site, event, monkeypatch, caplog):
    stream = Stream.of_page(site.port, BOARD)
    with monkeypatch.context() as patch:
        patch.setattr(hub, "render_edition", lambda *_: 1 / 0)
        change(event, announcement="Lunch")
        assert stream.next_change() is None
    assert "ZeroDivisionError" in caplog.text
    stream = Stream.of_page(site.port, BOARD)
    change(event, announcement="Tea")
    assert stream.next_change().data == news("Tea")


@pytest.mark.parametrize("query", ["", "?ticket=WzFd:made-up", "?ticket=%ff%00"])
def test_a_stream_needs_a_ticket_from_a_page(site, query):
    response = request(site.port, f"/live/{query}")
    assert (response.status, json.load(response)["error"]["code"]) == (403, "bad_ticket")


def test_streams_past_the_limit_are_refused_until_one_closes(site, event):
    site.application.hub.max_streams = 2
    streams = [Stream.of_page(site.port, BOARD) for _ in range(2)]
    response = request(site.port, stream_address(site.port, BOARD))
    assert (response.status, json.load(response)["error"]["code"]) == (503, "too_many_streams")
    for stream in streams:
        stream.close()
    wait_until(lambda: not site.application.hub.watched_events())
    Stream.of_page(site.port, BOARD)


def test_the_number_of_different_pages_is_limited(site, event, monkeypatch):
    monkeypatch.setattr(hub, "MAX_WATCHED_PAGES", 1)
    streams = [Stream.of_page(site.port, BOARD) for _ in range(2)]
    refused = request(site.port, stream_address(site.port, f"{BOARD}?other"))
    assert json.load(refused)["error"]["code"] == "too_many_streams"
    assert site.application.hub.streams == len(streams)


def test_viewers_take_no_threads(site, event):
    address = stream_address(site.port, BOARD)
    first = Stream.of_page(site.port, BOARD)
    threads = set(threading.enumerate())
    streams = [first, *(Stream(site.port, address) for _ in range(50))]
    change(event, announcement="Lunch")
    assert all("Lunch" in str(stream.next_change().data) for stream in streams)
    assert set(threading.enumerate()) <= threads


@pytest.mark.usefixtures("_fast_beats")
def test_beats_come_only_while_the_database_answers(site, event, monkeypatch):
    stream = Stream.of_page(site.port, BOARD)
    assert [stream.next().kind for _ in range(2)] == ["beat", "beat"]
    beats = []
    monkeypatch.setattr(application, "read_stamps", lambda _: 1 / 0)
    time.sleep(0.3)
    monkeypatch.setattr("taikai.live.channels.beat", lambda: beats.append(1))
    time.sleep(0.2)
    assert beats == []


def test_stopping_ends_open_streams_cleanly(site, event, caplog):
    streams = [Stream.of_page(site.port, BOARD) for _ in range(3)]
    site.stop()
    assert [stream.next_change() for stream in streams] == [None] * 3
    assert [each for each in caplog.records if each.levelno >= logging.WARNING] == []
