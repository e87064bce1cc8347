import html
import re

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from tests.cast import NIGHT, STAFF
from tournament.actions.links import link_for_player

BY = {"actor": STAFF, "now": NIGHT}


@pytest.fixture(autouse=True)
def _at_night(time_machine):
    time_machine.move_to(NIGHT, tick=False)
    cache.clear()


def url(name, *arguments):
    return reverse(f"organiser:{name}", args=["test-cup", *arguments])


def text(response):
    """What a reader sees."""
    return re.sub(r"\s+", " ", html.unescape(strip_tags(response.text.replace("<", " <"))))


def press(client, name, /, *arguments, **data):
    return text(client.post(url(name, *arguments), data, follow=True))


def phone_of(player):
    client = Client()
    client.get(reverse("accounts:open_link", args=[link_for_player(player, **BY).token]))
    return client


def queries_for(client, address):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
    return len(queries)
