"""A room full of phones, and the audit of what they were told against what the database holds."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.faults.phones import Phone
from tests.services import wait_until

READ_BOOKS = """
import json
from scoring.models import HandEntry, Submission
entries = HandEntry.objects.current().order_by("game__number", "number")
print(json.dumps({
    "entries": list(entries.values_list("game__number", "key", "data")),
    "submissions": dict(Submission.objects.values_list("key", "status")),
}))
"""


class Hall:
    def __init__(self, site, *serve_options, games):
        site.seed(players=4 * games, games=games)
        self.site, self.server = site, site.serve(*serve_options)
        self.games, self.phones = range(1, games + 1), []
        self._signed_in, self._playing = self.server.sign_in(), []

    def add_phones(self, count, games=None):
        """All on the same `games` if given; otherwise each with games of its own."""
        names = [f"phone{len(self.phones) + index}" for index in range(count)]
        phones = [
            Phone(name, self.server, self._signed_in, games or self.games[index::count])
            for index, name in enumerate(names)
        ]
        self.phones += phones
        return phones

    @contextmanager
    def playing(self, phones):
        """The phones enter hands without a pause, and each finishes the one that it has begun."""
        stop = threading.Event()

        def play(phone):
            while not stop.is_set():
                phone.enter()

        with ThreadPoolExecutor(len(phones)) as pool:
            self._playing = [pool.submit(play, phone) for phone in phones]
            try:
                yield
            finally:
                stop.set()
            for playing in self._playing:
                playing.result()

    def wait_for(self, condition, what):
        """A phone that fails ends the wait with its own error."""
        wait_until(
            lambda: [each.result() for each in self._playing if each.done()] or condition(), what
        )

    def wait_for_hands(self, count):
        goal = len(self.answered()) + count
        # Hand by hand, so that only a stall fails and a slow machine does not.
        while (reached := len(self.answered())) < goal:
            self.wait_for(lambda: len(self.answered()) > reached, "the next hand")

    def answered(self):
        return [hand for phone in self.phones for hand in list(phone.hands) if hand.answer]

    def troubles(self):
        return sum((Counter(dict(phone.troubles)) for phone in self.phones), Counter())

    def books(self):
        return json.loads(self.site.python(READ_BOOKS))

    def audit(self, title):
        """Each hand answered as saved is in its game once, in order, and nothing else is."""
        books, hands = self.books(), self.answered()
        assert books["submissions"] == {hand.key: hand.answer["status"] for hand in hands}
        saved = {hand.key: hand for hand in hands if hand.answer["entry_key"] == hand.key}
        assert sorted(key for _, key, _ in books["entries"]) == sorted(saved)
        last_keys = {}
        for game, key, data in books["entries"]:
            sent = saved[key]
            assert (game, last_keys.get(game, "")) == (sent.game, sent.body["after"])
            assert data.get("tenpai", []) == sent.body["entry"]["tenpai"]
            last_keys[game] = key
        assert "No differences" in self.site.run("verify").stdout
        statuses = Counter(hand.answer["status"] for hand in hands)
        print(f"\n{title}: {len(saved)} entries; {dict(statuses)}; {dict(self.troubles())}")
        return statuses
