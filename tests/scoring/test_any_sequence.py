"""Whatever staff do, in whatever order, what is stored is what the hands give."""

from collections import Counter
from contextlib import suppress
from itertools import count

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from scoring.actions import corrections, status
from scoring.actions.entry import record_hand
from scoring.actions.held import accept_held, withdraw_entry
from scoring.actions.seats import correct_seats
from scoring.actions.start_time import correct_start, drop_dice
from scoring.engine import replay_record
from scoring.queries.standings import standings
from scoring.sheet import lines_of, replay_lines, state_of
from tests.cast import NIGHT, STAFF, at, make_event, paper, ron, start_game
from tournament.audience import Audience
from tournament.editing import Actor
from tournament.refusal import Refusal

BY = {"actor": STAFF, "now": at(2, 21)}
LINK = Actor("Table", is_table_link=True)

seats = st.integers(0, 3)
entries = st.one_of(
    st.builds(
        lambda w, gap, han: ron(w, (w + gap) % 4, han),
        seats,
        st.integers(1, 3),
        st.sampled_from([1, 5, 13]),
    ),
    st.builds(lambda s: {"outcome": "draw", "tenpai": [s], "riichi": [s]}, seats),
    st.builds(lambda s: {"outcome": "chombo", "offenders": [s]}, seats),
    st.just({"outcome": "checkpoint", "scores": [20000, 20000, 20000, 40000], "round": 7}),
    st.just(paper()),
)
games = st.integers(0, 1)
places = st.integers(0, 9)


class Evening(RuleBasedStateMachine):
    seen = Counter()

    def __init__(self):
        super().__init__()
        self.atomic = transaction.atomic()
        self.atomic.__enter__()
        self.event = make_event(players=4)
        # The same four play both games, so the first has always been left behind.
        first = start_game(self.event)
        record_hand(first, ron(0, 1), key="opening", after="", **BY)
        record_hand(first, paper(), key="ending", after="opening", **BY)
        self.games = [first, start_game(self.event)]
        self.keys = (f"key{number}" for number in count())
        self.last_settled = {}

    def teardown(self):
        transaction.set_rollback(True)
        self.atomic.__exit__(None, None, None)

    def attempt(self, index, action, *arguments, **options):
        game = self.games[index]
        with suppress(Refusal):
            action(game, *arguments, **BY | options)
            self.seen[action.__name__] += 1
        game.refresh_from_db()

    def fitted(self, index, entry):
        needs_dice = self.games[index].special_rules and "scores" not in str(entry)
        return entry | {"dice": 9, "reroll": 5} if needs_dice else entry

    def place(self, index, place, extra=0):
        return place % max(self.games[index].entry_count + extra, 1) + 1

    @rule(
        index=games,
        entry=entries,
        actor=st.sampled_from([STAFF, STAFF, LINK]),
        stale=st.booleans(),
        withdraw=st.booleans(),
    )
    def enter(self, index, entry, actor, stale, withdraw):
        entry, key = self.fitted(index, entry), next(self.keys)
        after = "" if stale else self.games[index].last_key
        for _ in range(2):
            self.attempt(index, record_hand, entry, key=key, after=after, actor=actor)
        if stale and withdraw:
            self.results_follow_from_the_hands()
            self.attempt(index, withdraw_entry, entry, key=key, actor=actor)

    @rule(index=games, place=places, entry=entries, insert=st.booleans())
    def correct(self, index, place, entry, insert):
        action = corrections.insert_hand if insert else corrections.correct_hand
        self.attempt(index, action, self.place(index, place, insert), self.fitted(index, entry))

    @rule(index=games, place=places)
    def remove(self, index, place):
        self.attempt(index, corrections.remove_hand, self.place(index, place))

    @rule(index=games, redo=st.booleans())
    def undo(self, index, redo):
        key = self.games[index].last_key
        self.attempt(index, corrections.undo_hand, key)
        if redo:
            self.results_follow_from_the_hands()
            self.attempt(index, corrections.redo_hand, key)

    @rule(
        index=games,
        action=st.sampled_from(
            [status.reopen_game, status.void_game, status.restore_game, drop_dice]
        ),
    )
    def change_status(self, index, action):
        self.attempt(index, action, reason="Why not")

    @rule(index=games)
    def confirm_and_accept(self, index):
        self.attempt(index, status.confirm_game)
        self.results_follow_from_the_hands()
        if held := self.games[index].submissions.filter(status__in=["late", "conflict"]).first():
            self.attempt(index, lambda _, **by: accept_held(held, number=1, **by))

    @rule(index=games, start=st.sampled_from([NIGHT, at(2, 13), at(2, 17)]))
    def move_start(self, index, start):
        self.attempt(index, correct_start, start)

    @rule(index=games, order=st.permutations(range(4)))
    def reseat(self, index, order):
        players = list(self.event.players.values_list("pk", flat=True))
        self.attempt(index, correct_seats, [players[n] for n in order], hands_follow=True)

    @invariant()
    def results_follow_from_the_hands(self):
        expected = Counter()
        for game in self.games:
            lines = lines_of(game)
            assert state_of(game) == replay_lines(game, lines).state
            assert (game.entry_count, game.last_key) == (len(lines), lines[-1].key if lines else "")
            expected.update(self.points_due(game, lines))
        self.event.refresh_from_db()
        stored = {row.player_id: row.points for row in standings(Audience.staff(self.event))}
        assert stored == {player: expected[player] for player in stored}

    def points_due(self, game, lines):
        """By the replay command, which knows nothing of the database."""
        hands = [line.data for n, line in enumerate(lines, 1) if n not in game.misfits]
        terms = {name: getattr(game, name) for name in ("multiplier", "special_rules")}
        result = replay_record({"rules": "marathon", "hands": hands, **terms})
        if game.status == "void" or game.unconfirmed:
            return {}
        if result["finished"] and game.released_at:
            players = game.seats.values_list("player", flat=True)
            points = dict(zip(players, (10 * p for p in result["final_points"]), strict=True))
            if not game.misfits or game.pk not in self.last_settled:
                self.last_settled[game.pk] = points
        is_settled = result["finished"] and not game.misfits
        assert game.provisional == (game.pk in self.last_settled and not is_settled)
        self.seen["provisional" if game.provisional else "plain"] += 1
        return self.last_settled.get(game.pk, {})


def run(examples):
    limits = {"max_examples": examples, "stateful_step_count": 25, "deadline": None}
    quiet = {
        "derandomize": True,
        "phases": [Phase.generate],
        "suppress_health_check": list(HealthCheck),
    }
    run_state_machine_as_test(Evening, settings=settings(**limits, **quiet))


def test_stored_standings_equal_a_rebuild_from_the_hands(db):
    run(15)
    assert {"correct_hand", "undo_hand", "redo_hand", "provisional"} <= set(Evening.seen)


@pytest.mark.soak
def test_stored_standings_equal_a_rebuild_at_length(db):
    run(500)
