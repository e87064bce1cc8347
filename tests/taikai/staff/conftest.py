import pytest
from django.test import Client
from django.urls import reverse

from tests.cast import NIGHT, STAFF, start_game
from tournament.actions.links import link_for_table


@pytest.fixture
def game(event):
    return start_game(event)


@pytest.fixture
def link(game):
    return link_for_table(game.table, actor=STAFF, now=NIGHT)


@pytest.fixture
def link_client(link):
    client = Client()
    client.get(reverse("accounts:open_link", args=[link.token]))
    return client
