from datetime import timedelta

import pytest

from taikai.outbox import chores
from taikai.outbox.actions import set_messages
from tests.cast import NIGHT, STAFF
from tests.taikai.outbox.receivers import MailServer, Receiver

BY = {"actor": STAFF, "now": NIGHT}


def run(seconds=0):
    chores.run(NIGHT + timedelta(seconds=seconds))


@pytest.fixture
def receiver():
    receiver = Receiver().start()
    yield receiver
    receiver.stop()


@pytest.fixture
def channel(event, receiver, settings):
    """The event posts to `receiver`, in English."""
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    event.language = "en"
    event.save()
    set_messages(event, webhook_url=receiver.url, **BY)
    return receiver


@pytest.fixture
def mail_server(settings):
    server = MailServer().start()
    settings.MAIL_CONFIGURED, settings.PUBLIC_URL = True, "https://taikai.example"
    backend = "django.core.mail.backends.smtp.EmailBackend"
    options = {"host": "127.0.0.1", "port": server.port}
    settings.MAILERS = {"default": {"BACKEND": backend, "OPTIONS": options}}
    yield server
    server.stop()
