import json
import os
import socket
from hashlib import sha256
from http.client import HTTPResponse

import pytest
from django.urls import reverse

from taikai.live import bodies
from taikai.live.application import DJANGO_THREADS
from tests.taikai.live.viewers import request

pytestmark = pytest.mark.usefixtures("renders")


def begin_post(site, length, sent=b"", path="/digest/"):
    phone = socket.create_connection(("127.0.0.1", site.port), timeout=15)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n"
    phone.sendall(head.encode() + sent)
    return phone


def answer_to(phone):
    response = HTTPResponse(phone)
    response.begin()
    return response


def refusal_in(response):
    return response.status, json.load(response)["error"]["code"]


def digest(body):
    return sha256(body).hexdigest().encode()


def test_half_sent_requests_hold_up_nobody(site):
    stalled = [begin_post(site, 8, b"half") for _ in range(3 * DJANGO_THREADS)]
    assert request(site.port, "/digest/", "POST", b"whole").read() == digest(b"whole")
    stalled[0].sendall(b"done")
    assert answer_to(stalled[0]).read() == digest(b"halfdone")
    for phone in stalled:
        phone.close()


def test_a_request_cut_short_never_reaches_a_view(site, monkeypatch):
    reached = []
    monkeypatch.setattr(
        "tests.taikai.live.urls.sha256", lambda body: reached.append(body) or sha256(body)
    )
    begin_post(site, 8, b"half").close()
    request(site.port, "/digest/", "POST", b"whole").read()
    site.stop()
    assert reached == [b"whole"]


def test_a_stalled_request_is_told_so_and_closed(site, monkeypatch):
    monkeypatch.setattr(bodies, "PATIENCE_SECONDS", 0.05)
    with begin_post(site, 8, b"half") as phone:
        assert refusal_in(answer_to(phone)) == (408, "request_timeout")
        assert phone.recv(1) == b""


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_arrives_intact(site, chunked):
    body = os.urandom(3 * bodies.MEGABYTE + 1)
    response = request(site.port, "/digest/", "POST", iter([body]) if chunked else body)
    assert response.read() == digest(body)


def test_a_declared_size_past_the_limit_is_refused_at_once(site, settings):
    with begin_post(site, settings.MAX_EVENT_BYTES) as phone:
        assert refusal_in(answer_to(phone)) == (413, "request_too_large")
    with begin_post(site, 10**12, path=reverse("exchange:import_event")) as phone:
        assert "The limit here is 64 MB" in answer_to(phone).read().decode()


def test_a_browser_is_shown_the_limit_in_its_language(site, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = bodies.MEGABYTE
    chunks = iter([bytes(bodies.MEGABYTE)] * 3)
    headers = {"Accept": "text/html", "Accept_Language": "ja", "Connection": "keep-alive"}
    response = request(site.port, "/digest/", "POST", chunks, **headers)
    assert response.status == 413
    assert "上限は1 MBです" in response.read().decode()


def test_a_full_spool_refuses_uploads_but_not_hands(site, monkeypatch):
    monkeypatch.setattr(bodies, "MAX_SPOOLED_BYTES", 0)
    with begin_post(site, bodies.MEGABYTE, bytes(bodies.SMALL_BYTES + 1)) as phone:
        assert refusal_in(answer_to(phone)) == (503, "too_many_uploads")
    assert request(site.port, "/digest/", "POST", b"hand").read() == digest(b"hand")
