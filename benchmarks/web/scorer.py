"""A member of staff who enters random legal hands, as the entry screen sends them."""

from operator import itemgetter
from random import Random
from typing import Any
from uuid import uuid4

from benchmarks.web.client import Reply, request
from benchmarks.web.sites import API, PAGE, Server
from scoring.engine import GameState, Terms
from taikai.demo.hands import random_hand
from tournament.rules import load_rules


class Scorer:
    def __init__(self, server: Server) -> None:
        self.server, self.random = server, Random(1)
        self.games_ended = 0
        self._sit_down()

    def next_hand(self, *, by_api: bool = False) -> bytes:
        position, site = self.position, self.server.site
        hand = random_hand(self.random, GameState.from_json(position["state"]), self.terms)
        body = {"entry": hand, "key": uuid4().hex, "after": position["last_key"]}
        if by_api:
            return request(f"{API}games/{self.number}/hands/", site.bearer, "POST", body)
        body |= {"game": position["uid"], "epoch": position["epoch"]}
        return request(f"{self.address}hands/", site.signed_in, "POST", body)

    def follow(self, reply: Reply) -> None:
        """Once a hand is answered. When it ended the game, go on to another."""
        answer = reply.json()
        if answer["status"] != "saved":
            raise RuntimeError(f"A hand was not saved: {answer}")
        self.position = answer.get("position") or self._screen()["position"]
        if self.position["status"] != "running":
            self.games_ended += 1
            if self.server.site.is_rolling:
                self.server.api("POST", "games/", players=self.random.sample(self.players, 4))
            self._sit_down()

    def save(self, *, by_api: bool = False) -> Reply:
        reply = self.server.connection.ask(self.next_hand(by_api=by_api))
        self.follow(reply)
        return reply

    @property
    def address(self) -> str:
        return f"{PAGE}staff/games/{self.number}/"

    def _sit_down(self) -> None:
        game = min(
            self.server.api("GET", "games/?playing=true")["results"], key=itemgetter("table")
        )
        self.number, self.players = game["number"], players_of(game)
        screen = self._screen()
        rules, multiplier, special_rules = screen["terms"]
        self.position = screen["position"]
        self.terms = Terms(load_rules(rules), multiplier, special_rules)

    def _screen(self) -> Any:
        return self.server.get(f"{self.address}state/", self.server.site.signed_in).json()


def players_of(game: Any) -> list[int]:
    return [seat["player_id"] for seat in game["seats"]]
