"""Events with a random past, made by the same actions as a real one."""

from contextlib import suppress
from datetime import timedelta

from django.core.management.color import no_style
from django.db import connection

from scoring.actions.adjustments import adjust_points, withdraw_adjustment
from scoring.actions.closing import close_event
from scoring.actions.corrections import correct_hand, remove_hand, undo_hand
from scoring.actions.cut import make_cut
from scoring.actions.entry import record_hand
from scoring.actions.marks import mark_hand
from scoring.actions.rounds import seat_next_round
from scoring.actions.stakes import set_stakes
from scoring.actions.status import reopen_game, set_dispute, void_game
from scoring.engine.stakes import Bet
from scoring.sheet import terms_of
from tests.cast import NIGHT, STAFF, enter, make_event, ron
from tests.scoring.engine.random_games import random_game
from tournament.actions.overrides import keep_together, set_volunteer
from tournament.actions.planning import plan_schedule
from tournament.actions.players import add_players, change_player
from tournament.actions.prizes import set_prizes
from tournament.actions.proposals import confirm_proposal, propose_if_due
from tournament.actions.rounds import start_round
from tournament.actions.settings import change_settings
from tournament.actions.sign_up import remove_player
from tournament.actions.visibility import freeze_standings
from tournament.editing import Actor
from tournament.models import Event, Player
from tournament.refusal import Refusal

# Far from any score, version or count, so that an id can be told wherever it turns up.
FIRST_ID = 7_000_001


class History:
    def __init__(self, rng, event_format):
        self.rng, self.now = rng, NIGHT
        self.event = make_event(event_format, 0)
        self._number_players_from_afar()
        names = [f"選手 {number}" for number in range(rng.randint(9, 11))]
        for player in add_players(self.event, names, **self.by):
            team, email = rng.choice(["赤", "青", ""]), f"p{player.pk}@example.org"
            change_player(player, team=team, email=email, **self.by)
        set_prizes(self.event, [300, 200, 100], **self.by)
        if not self.event.is_rolling:
            plan_schedule(self.event, 2, seed=1, **self.by)
        ranking = {"ranking": rng.choice(Event.Ranking.values), "run_length": 2}
        change_settings(self.event, ranking | {"tie_breaks": ["firsts"]}, **self.by)

    @property
    def by(self):
        return {"actor": STAFF, "now": self.now}

    def live(self, rounds):
        for number in range(rounds, 0, -1):
            self._try(self.seat)
            for game in self.event.games.filter(released_at=None):
                self.play(game, to_the_end=number > 1 or self.rng.random() < 0.6)
            for name in self.rng.choices([name for name in dir(self) if name[:3] == "do_"], k=5):
                self._try(getattr(self, name))
            self.now += timedelta(hours=self.rng.choice([1, 7]))
        if self.rng.random() < 0.5:
            self._try(lambda: close_event(self.event, **self.by))
        self._try(lambda: propose_if_due(self.event, now=self.now, seed=1))
        self.event.refresh_from_db()
        return self.event

    def seat(self):
        seed = self.rng.randrange(1000)
        if not self.event.is_rolling:
            planned = self.event.rounds.filter(started_at=None).exclude(tables=[]).first()
            start_round(planned or seat_next_round(self.event, seed=seed, **self.by), **self.by)
        elif proposal := propose_if_due(self.event, now=self.now, seed=seed):
            confirm_proposal(proposal, **self.by)

    def play(self, game, *, to_the_end):
        hands = [step.entry.to_json() for step in random_game(self.rng, terms_of(game))][:3]
        actor = Actor("table", is_table_link=True) if self.rng.random() < 0.2 else STAFF
        self._try(lambda: enter(game, *hands, actor=actor, now=self.now))
        if to_the_end and not game.released_at:
            enter(game, {"outcome": "finish"}, now=self.now)

    def do_correct(self):
        correct_hand(self._game(), 1, ron(0, 1, han=self.rng.choice([2, 13])), **self.by)

    def do_remove_a_hand(self):
        remove_hand(self._game(), 1, **self.by)

    def do_undo(self):
        undo_hand(game := self._game(), game.last_key, **self.by)

    def do_mark(self):
        mark_hand(game := self._game(), {"riichi": [1]}, after=game.last_key, **self.by)

    def do_send_late(self):
        key = f"late{self.event.version}"
        record_hand(self._game(), ron(3, 2), key=key, after="", **self.by)

    def do_void(self):
        void_game(self._game(), reason="Wrong table", **self.by)

    def do_reopen(self):
        reopen_game(self._game(), **self.by)

    def do_dispute(self):
        set_dispute(self._game(), self.rng.choice(["Furiten?", ""]), **self.by)

    def do_bet(self):
        pair = tuple((game := self._game()).seats.values_list("player", flat=True)[:2])
        set_stakes(game, rate=50, bets=[Bet(pair, 100)], **self.by)

    def do_adjust(self):
        made = adjust_points(self.event, self._player().pk, -205, reason="Late", **self.by)
        if self.rng.random() < 0.3:
            withdraw_adjustment(made, **self.by)

    def do_freeze(self):
        freeze_standings(self.event, **self.by)

    def do_cut(self):
        make_cut(self.event, 8, self.rng.choice(["all", "half", "none"]), **self.by)

    def do_override(self):
        set_volunteer(self.event, self._player().pk, **self.by)
        keep_together(self.event, [each.pk for each in self.event.players.free()[:4]], **self.by)

    def do_lose_a_player(self):
        remove_player(self._player(), **self.by)

    def _game(self):
        return self.rng.choice(list(self.event.games.all()))

    def _player(self):
        return self.rng.choice(list(self.event.players.all()))

    def _try(self, action):
        with suppress(Refusal):
            action()
        self.event.refresh_from_db()

    def _number_players_from_afar(self):
        marker = Player.objects.create(pk=FIRST_ID, event=self.event)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), [Player]):
                cursor.execute(statement)
        marker.delete()
