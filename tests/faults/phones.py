"""Phones that enter hands as the entry screen does: each hand is sent until it is answered."""

import random
import time
from collections import Counter
from dataclasses import dataclass

import requests

from tests.services import http_client

PATIENCE_SECONDS = 120


@dataclass
class Hand:
    game: int
    body: dict
    answer: dict | None = None

    @property
    def key(self):
        return self.body["key"]


class Phone:
    def __init__(self, name, server, signed_in, games):
        self.name, self.games, self.random = name, list(games), random.Random(name)
        self.url = f"{server.url}/e/test-cup/staff"
        self.session = http_client()
        self.session.cookies.update(signed_in.cookies)
        self.session.headers.update(signed_in.headers)
        self.hands, self.position = [], None
        self.troubles = Counter()  # "no answer", "saved unanswered", or the code of a 503

    def enter(self):
        hand = self.next_hand()
        self.hands.append(hand)
        self.send(hand)
        self.position = hand.answer["position"]

    def next_hand(self):
        """A draw that mostly keeps the dealer, so that a game lasts some dozens of hands."""
        self.position = self.position or self.look(self.games[0])
        while self.position["status"] != "running":
            self.games.pop(0)
            self.position = self.look(self.games[0])
        tenpai = [seat for seat in range(4) if self.random.random() < 0.8]
        body = {
            "game": self.position["uid"],
            "epoch": self.position["epoch"],
            "key": f"{self.name}-{len(self.hands)}",
            "after": self.position["last_key"],
            "entry": {"outcome": "draw", "tenpai": tenpai},
        }
        return Hand(self.games[0], body)

    def send(self, hand):
        path = f"games/{hand.game}/hands/"
        if (answer := self.attempt(path, hand.body)) is None:
            if hand.key in self.receipts([hand])["statuses"]:
                self.troubles["saved unanswered"] += 1
            answer = self.insist(path, hand.body)
        hand.answer = answer

    def look(self, game):
        return self.insist(f"games/{game}/state/")["position"]

    def receipts(self, hands):
        return self.insist("receipts/", {"keys": [hand.key for hand in hands]})

    def insist(self, path, body=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (answer := self.attempt(path, body)) is None:
            assert time.monotonic() < deadline, self.troubles
            time.sleep(0.1)
        return answer

    def attempt(self, path, body=None):
        try:
            response = self.request(path, body)
        except requests.ConnectionError, requests.exceptions.ChunkedEncodingError:
            self.troubles["no answer"] += 1
            return None
        if response.status_code == 503:
            self.troubles[response.json()["error"]["code"]] += 1
            return None
        assert response.status_code == 200, response.text
        return response.json()

    def request(self, path, body=None):
        return self.session.request(
            "POST" if body else "GET",
            f"{self.url}/{path}",
            json=body,
            headers={"Accept": "application/json"},
            timeout=PATIENCE_SECONDS,
        )
