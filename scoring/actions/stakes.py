"""Writing down what a table has agreed to play for."""

from collections.abc import Sequence
from datetime import datetime

from scoring.engine.stakes import Bet
from scoring.models import Stake
from tournament.actions.prizes import checked_amount
from tournament.editing import Actor, editing_game
from tournament.models import ChangeKind, Hanchan
from tournament.refusal import Refusal, gettext_noop


def set_stakes(
    game: Hanchan, *, rate: int, bets: Sequence[Bet] = (), actor: Actor, now: datetime
) -> None:
    """Replaces the game's stakes. No rate and no bets takes them away."""
    with editing_game(game, actor, now) as edit:
        _check_pairs(game, bets)
        after = {
            "rate": checked_amount(rate),
            "bets": [
                {"players": list(bet.players), "amount": bet.amount}
                for bet in bets
                if checked_amount(bet.amount)
            ],
        }
        stakes = Stake.objects.filter(game=game)
        before = stakes.values("rate", "bets").first()
        stakes.delete()
        if any(after.values()):
            Stake.objects.create(game=game, **after)
        edit.record(
            ChangeKind.STAKES_CHANGED, game=game, before=before, after=after, keeps_standings=True
        )


def _check_pairs(game: Hanchan, bets: Sequence[Bet]) -> None:
    seated = set(game.seats.values_list("player", flat=True))
    pairs = [frozenset(bet.players) for bet in bets]
    if any(len(bet.players) != 2 or len(seated.intersection(bet.players)) != 2 for bet in bets):
        raise Refusal("bad_bet", gettext_noop("A bet is between two players of this game."))
    if len(set(pairs)) != len(pairs):
        raise Refusal("repeated_bet", gettext_noop("Two players have one bet between them."))
