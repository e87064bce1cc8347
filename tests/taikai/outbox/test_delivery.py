import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import ip_address

import pytest
from django.db import connection

from taikai.outbox import delivery, webhook
from taikai.outbox.actions import retry_failed, set_messages
from taikai.outbox.queries import failed_messages
from taikai.outbox.targets import checked_url, is_public
from tests.cast import NIGHT, play_paper_game, refused
from tests.taikai.outbox.conftest import BY, run


def errors(event):
    return [message.last_error for message in failed_messages(event)]


def test_a_receiver_that_is_down_gets_everything_in_order_once_it_is_up(event, channel):
    channel.stop()
    for _ in range(2):
        play_paper_game(event)
        run()
    assert errors(event) == ["The webhook could not be reached (ConnectionRefusedError)."]
    channel.start()
    run(4)
    assert channel.posts == []
    run(6)
    assert [post[:18] for post in channel.posts] == ["**Result of game 1", "**Result of game 2"]
    assert errors(event) == []


def test_waits_double_until_it_gives_up_and_a_retry_starts_again(event, channel):
    play_paper_game(event)
    channel.answers = [(502, {}, "")] * delivery.MAX_ATTEMPTS
    waits, clock = [], 0
    for _ in range(delivery.MAX_ATTEMPTS):
        run(clock)
        due = (event.messages.get(topic="result").next_try_at - NIGHT).total_seconds()
        waits.append(due - clock)
        clock = due + 0.001
    assert waits[:10] == pytest.approx([5, 10, 20, 40, 80, 160, 320, 640, 900, 900], abs=2)
    assert failed_messages(event).get().status == "failed"
    assert retry_failed(event, now=NIGHT) == 1
    run()
    assert len(channel.posts) == 1


@pytest.mark.parametrize(
    ("headers", "body", "too_soon", "in_time"),
    [
        ({"Retry-After": "65"}, '{"retry_after": 64.57, "global": false}', 60, 70),
        ({}, '{"retry_after": 64.57}', 60, 70),
        ({"Retry-After": "inf"}, "", 3500, 3700),
        ({"Retry-After": "nan"}, "", 2, 10),
        ({}, "<html>", 2, 10),
    ],
)
def test_a_429_pauses_all_of_the_events_posts(event, channel, headers, body, too_soon, in_time):
    play_paper_game(event)
    play_paper_game(event)
    channel.answers = [(429, headers, body)]
    run()
    run(too_soon)
    assert len(channel.requests) == 1
    run(in_time)
    assert len(channel.posts) == 2


@pytest.mark.parametrize("status", [307, 404])
def test_a_refusal_or_a_redirect_is_final_and_holds_nothing_up(event, channel, status):
    play_paper_game(event)
    play_paper_game(event)
    channel.answers = [(status, {"Location": f"{channel.url}/moved"}, "")]
    run()
    run(600)
    assert errors(event) == [f"The webhook refused the post (HTTP {status}). Check its address."]
    assert [path[-6:] for path, *_ in channel.requests] == ["secret", "secret"]


def test_a_receiver_that_trickles_is_hung_up_on(event, channel, monkeypatch):
    def trickle(handler):
        with suppress(OSError):
            for _ in range(1000):
                handler.wfile.write(b"H")
                time.sleep(0.02)

    monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 0.2)
    channel.answers = [trickle]
    play_paper_game(event)
    run()
    assert errors(event)[0].startswith("The webhook could not be reached")


def test_a_sender_that_dies_keeps_the_message_only_until_its_lease_ends(
    event, channel, monkeypatch
):
    def die(*_):
        raise SystemExit

    play_paper_game(event)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(delivery, "send_post", die)
        run()
    run(delivery.LEASE.seconds - 5)
    assert channel.posts == []
    run(delivery.LEASE.seconds + 5)
    assert len(channel.posts) == 1


def test_a_message_that_cannot_be_written_fails_alone(event, channel):
    event.messages.create(channel="webhook", topic="unknown", queued_at=NIGHT, next_try_at=NIGHT)
    play_paper_game(event)
    run()
    assert len(channel.posts) == 1
    assert errors(event) == ["Taikai could not write this message. The server's log says why."]


@pytest.mark.django_db(transaction=True)
def test_senders_that_race_send_each_message_once(event, channel):
    def send(_):
        try:
            run()
        finally:
            connection.close()

    for _ in range(6):
        play_paper_game(event)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))
    run(1)
    assert [post[17] for post in channel.posts] == list("123456")


def test_taking_the_webhook_away_drops_what_waited(event, channel):
    play_paper_game(event)
    channel.answers = [(500, {}, "")]
    run()
    set_messages(event, webhook_url="", **BY)
    set_messages(event, webhook_url=channel.url, **BY)
    run(600)
    assert (channel.posts, errors(event)) == ([], [])


class TestPrivateAddresses:
    """No connection is made but to our own receiver: names are resolved by a stand-in."""

    @pytest.fixture
    def resolver(self, monkeypatch, receiver):
        real, names = socket.getaddrinfo, []

        def resolve(host, port, *arguments, **options):
            names.append(host)
            if host not in ("hook.example", "127.0.0.1"):
                raise socket.gaierror
            return real("127.0.0.1", receiver.port, *arguments, **options)

        monkeypatch.setattr(socket, "getaddrinfo", resolve)
        return names

    def post_to(self, event, host, receiver, scheme="http"):
        set_messages(event, webhook_url=f"{scheme}://{host}:{receiver.port}/hook", **BY)
        play_paper_game(event)
        run()

    def test_a_name_that_points_inwards_is_not_connected_to(self, event, receiver, resolver):
        self.post_to(event, "hook.example", receiver)
        assert receiver.requests == []
        assert errors(event)[0].startswith("That address is on a private network.")

    def test_the_checked_address_is_the_one_connected_to(self, event, channel, resolver):
        self.post_to(event, "hook.example", channel)
        assert resolver == ["hook.example", "127.0.0.1"]
        assert channel.requests[0][1]["Host"] == f"hook.example:{channel.port}"

    def test_https_never_falls_back_to_plain_text(self, event, channel, resolver, monkeypatch):
        monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 0.3)
        self.post_to(event, "hook.example", channel, "https")
        assert channel.requests == []
        assert errors(event)[0].startswith("The webhook could not be reached")

    def test_an_unknown_name_is_tried_again(self, event, channel, resolver):
        self.post_to(event, "unknown.example", channel)
        assert failed_messages(event).get().status == "pending"

    @pytest.mark.parametrize(
        "address",
        "127.0.0.1 10.1.2.3 172.16.0.1 192.168.0.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 :: ::1 "  # noqa: SIM905
        "fe80::1 fc00::1 fec0::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1::".split(),
    )
    def test_what_counts_as_private(self, address):
        assert not is_public(ip_address(address))

    @pytest.mark.parametrize("address", ["1.2.3.4", "2a00::1", "64:ff9b::102:304"])
    def test_what_counts_as_public(self, address):
        assert is_public(ip_address(address))

    @pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "192.168.0.9"])
    def test_a_plainly_private_address_is_refused_when_it_is_typed(self, host):
        with refused("private_webhook"):
            checked_url(f"http://{host}/hook")

    @pytest.mark.parametrize(
        "url",
        [
            "hook.example/a",
            "ftp://hook.example/",
            "https://",
            "https://a:b@hook.example/",
            "https://hook.example:99999/",
            "https://hook.example/" + "a" * 500,
        ],
    )
    def test_other_addresses_that_are_refused(self, url):
        with refused("bad_webhook"):
            checked_url(url)
