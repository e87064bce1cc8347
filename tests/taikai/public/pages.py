"""Reading public pages as text, and the addresses of all of them."""

import re
from html import unescape

from django.test import Client
from django.utils.html import strip_tags

BASE = "/e/test-cup/"


def html_of(path="", client=None, status=200, language="en"):
    address = path if path.startswith("/") else BASE + path
    response = (client or Client()).get(address, headers={"accept-language": language})
    assert response.status_code == status, address
    return response.text


def words(html):
    return " ".join(
        unescape(strip_tags(re.sub("(?<=>)(?=<)|(?=<small)|(?<=</small>)", " ", html))).split()
    )


def text_of(path="", client=None, **options):
    return words(
        re.search("<!--main-->(.*)<!--/main-->", html_of(path, client, **options), re.S)[1]
    )


def names_in_order(path=""):
    return re.findall(r'class="name"><a [^>]*>Player (\d+)', html_of(path))


STATISTICS = ["statistics/", "statistics/rates/", "statistics/yaku/", "statistics/head-to-head/"]


def one_of_each(player_id, game=1):
    return [
        *("", "?now=1&sort=games", "wall/", "games/", "games/?playing=1", "players/"),
        *(f"games/{game}/", f"games/{game}/hands/1/", f"players/{player_id}/", *STATISTICS),
    ]
