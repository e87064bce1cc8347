"""Real processes: `taikai serve` alone, and a Celery worker on PostgreSQL and Redis."""

import threading

import psycopg
import pytest

from tests.services import wait_until

pytestmark = pytest.mark.services

SEED = """
from django.utils import timezone
from taikai.outbox.actions import set_messages
from tournament.actions.events import set_timetable
from tournament.actions.sign_up import set_sign_up, sign_up
by = dict(actor=STAFF, now=timezone.now())
set_timetable(event, [], **by)
set_messages(event, webhook_url={url!r}, **by)
play_paper_game(event, now=by["now"])
set_sign_up(event, is_open=True, capacity=None, **by)
sign_up(event, name="Ann", email="ann@example.org", agreed=True, **by)
"""


def prepare(site, receiver, mail_server):
    site.env["TAIKAI_WEBHOOKS_ALLOW_PRIVATE"] = "true"
    site.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail_server.port}"
    site.seed(then=SEED.format(url=receiver.url))


def test_without_redis_the_server_delivers(laptop, receiver, mail_server):
    prepare(laptop, receiver, mail_server)
    laptop.serve()
    wait_until(lambda: receiver.posts and mail_server.letters, "a post and a letter")
    assert "Player 01" in receiver.posts[0]
    assert mail_server.letters[0]["To"] == "ann@example.org"


def test_a_worker_killed_mid_message_loses_nothing(cluster, receiver, mail_server):
    killed = threading.Event()
    receiver.answers = [lambda _: killed.wait(60)]
    prepare(cluster, receiver, mail_server)
    worker = cluster.worker()
    wait_until(lambda: receiver.requests, "the post to be under way")
    worker.kill()
    killed.set()
    with psycopg.connect(cluster.env["DATABASE_URL"], autocommit=True) as database:

        def state():
            query = "SELECT status, attempts FROM taikai_message WHERE topic = 'result'"
            return database.execute(query).fetchone()

        assert state() == ("pending", 1)
        # In place of waiting for the dead worker's lease to run out.
        database.execute("UPDATE taikai_message SET leased_until = now() WHERE status = 'pending'")
        cluster.worker()
        wait_until(lambda: state() == ("sent", 2), "the second worker to deliver")
    assert receiver.posts == [receiver.requests[0][2]["content"]]
    assert [letter["To"] for letter in mail_server.letters] == ["ann@example.org"]
