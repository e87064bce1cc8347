"""What do I need? The smallest wins that would meet a player's goals."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass

from scoring.engine.checks import riichi_stands
from scoring.engine.dice import special_rule_for
from scoring.engine.entries import Hand, Win
from scoring.engine.game import play
from scoring.engine.settlement import Settlement, settle
from scoring.engine.state import GameState, others
from scoring.engine.stated import value_table
from scoring.engine.step import ScoredWin
from scoring.engine.value import Value, called_points, minimum_han
from tournament.rules import Terms

Goal = Callable[[Settlement], bool]


@dataclass(frozen=True)
class Need:
    """The smallest win of each kind that meets a goal; None where no hand does."""

    ron: dict[int, ScoredWin | None]  # by the seat that deals in
    tsumo: ScoredWin | None


def needs[Key: Hashable](
    state: GameState,
    terms: Terms,
    seat: int,
    goals: Mapping[Key, Goal],
    *,
    riichi: Collection[int] = (),
    fines: Collection[int] = (),
    dead: Collection[int] = (),
    dice: int | None = None,
    reroll: int | None = None,
) -> dict[Key, Need]:
    """Each goal is asked of the game as it would settle straight after the win.

    The other arguments are what is known so far of the hand in play. A riichi that the player
    cannot pay for is left out: it was marked, but no hand is won with it on the table.
    """
    standing = tuple(each for each in riichi if riichi_stands(each, state, terms.rules))
    rule = special_rule_for(dice, terms)
    if rule != "wareme" or reroll is None:
        dice = reroll = None  # only a wareme whose seat is known changes a payment
    least_han = minimum_han(terms.rules, rule)

    def smallest(discarder: int | None) -> dict[Key, ScoredWin]:
        tsumo = discarder is None
        found: dict[Key, ScoredWin] = {}
        if seat in dead:
            return found
        for value in _ladder(terms, least_han, dealer=seat == state.dealer, tsumo=tsumo):
            claim = {"han": value.han, "fu": value.fu, "yakuman": value.yakuman}
            hand = Hand(
                outcome="tsumo" if tsumo else "ron",
                wins=(Win.parse({**claim, "winner": seat, "from": discarder}),),
                riichi=standing,
                fines=tuple(fines),
                dice=dice,
                reroll=reroll,
            )
            step = play(state, hand, terms)
            result = settle(step.after, terms)
            found |= {k: step.wins[0] for k, met in goals.items() if k not in found and met(result)}
            if len(found) == len(goals):
                break
        return found

    rons = {discarder: smallest(discarder) for discarder in others(seat)}
    tsumos = smallest(None)
    return {
        key: Need({discarder: found.get(key) for discarder, found in rons.items()}, tsumos.get(key))
        for key in goals
    }


def _ladder(terms: Terms, least_han: int, *, dealer: bool, tsumo: bool) -> Iterator[Value]:
    """One value for each distinct payment, cheapest first, named by its most ordinary fu."""
    by_payment: dict[tuple[int, ...], Value] = {}
    for value in sorted(value_table(terms.rules, tsumo), key=_oddness):
        if value.yakuman or (value.han or 0) >= least_han:
            by_payment.setdefault(called_points(value.base, dealer=dealer, tsumo=tsumo), value)
    return (by_payment[payment] for payment in sorted(by_payment))


def _oddness(value: Value) -> tuple[int, int]:
    return abs(value.fu - 34) if value.fu else 0, value.han or 0
