from ipaddress import IPv4Address

import pytest

from taikai import addresses
from taikai.addresses import LAN_AT_START, Move, lan_move, phones_can_connect, public_url


@pytest.fixture
def network(monkeypatch, settings):
    settings.ALLOWED_HOSTS = ["*"]

    def join(*interfaces):
        monkeypatch.setattr(addresses, "interface_addresses", lambda: ["127.0.0.1", *interfaces])
        addresses._addresses.cache_clear()

    yield join
    addresses._addresses.cache_clear()


def test_a_page_opened_on_the_laptop_gives_the_halls_address(rf, network, monkeypatch):
    network("172.17.0.1", "169.254.3.3", "192.168.1.20")
    request = rf.get("/", HTTP_HOST="localhost:8000")
    assert public_url(request, "/x/") == "http://localhost:8000/x/"
    assert not phones_can_connect()
    monkeypatch.setenv(LAN_AT_START, "")
    assert public_url(request, "/x/") == "http://192.168.1.20:8000/x/"
    assert public_url(rf.get("/", HTTP_HOST="laptop.local"), "/x/") == "http://laptop.local/x/"
    assert phones_can_connect()


def test_a_configured_address_wins(rf, settings):
    settings.PUBLIC_URL = "https://taikai.invalid"
    assert public_url(rf.get("/"), "/x/") == "https://taikai.invalid/x/"


def test_a_move_is_noticed_but_a_second_network_is_no_move(network, monkeypatch):
    monkeypatch.setenv(LAN_AT_START, "10.0.0.5")
    network("192.168.1.20", "10.0.0.5")
    assert (addresses.lan_address(), lan_move()) == ("10.0.0.5", None)
    network("10.0.0.6")
    assert lan_move() == Move("10.0.0.5", "10.0.0.6")
    network()
    assert lan_move() == Move("10.0.0.5", "")


def test_this_machine_lists_its_interfaces():
    assert [IPv4Address(each) for each in addresses.interface_addresses()]
