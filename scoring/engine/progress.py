"""After the points have moved: who deals next, with how many honba, or is the game over?"""

from collections.abc import Iterator
from dataclasses import replace

from scoring.engine.checks import is_exhaustive_draw, refuse_if
from scoring.engine.entries import Hand
from scoring.engine.settlement import place_groups
from scoring.engine.state import SEATS, GameState
from scoring.engine.step import Payment, paid
from tournament.refusal import gettext_noop
from tournament.rules import Ruleset

PAARENCHAN = 8


def wins_paarenchan(seat: int, state: GameState, rules: Ruleset) -> bool:
    eighth = seat == state.dealer and state.dealer_wins == PAARENCHAN - 1
    return eighth and "paarenchan" in rules.local_yaku


def moved_on(
    state: GameState, hand: Hand, winners: set[int], payments: list[Payment], rules: Ruleset
) -> tuple[GameState, bool]:
    """The next state, and whether the dealer kept the deal."""
    stays, honba, run = _next_deal(state, hand, winners, rules)
    earned = bool(winners) or (rules.stop_after_draw and is_exhaustive_draw(hand, rules))
    can_stop = stays and earned and _last_dealer_leads(state, rules)
    refuse_if(
        hand.stop and not can_stop,
        "cannot_stop",
        gettext_noop("The dealer cannot end the game on this hand."),
    )
    busted = [seat for seat in SEATS if _is_bust(state.scores[seat], rules)]
    forced = (
        bool(busted)
        or (can_stop and rules.dealer_stop == "automatic")
        or (not stays and _is_last_deal(state, rules))
    )
    may_stop = can_stop and not forced
    if forced or hand.stop:
        bonuses = paid(state.bust_bonuses, _bust_bonuses(busted, payments, rules))
        return replace(state, finished=True, may_stop=may_stop, bust_bonuses=bonuses), stays
    next_round = state.round + (not stays)
    return replace(state, round=next_round, honba=honba, dealer_wins=run, may_stop=may_stop), stays


def _next_deal(
    state: GameState, hand: Hand, winners: set[int], rules: Ruleset
) -> tuple[bool, int, int]:
    """Whether the dealer stays, the next honba, and the dealer's run of wins."""
    if state.dealer in winners:
        return True, state.honba + 1, (state.dealer_wins + 1) % PAARENCHAN
    if winners or hand.outcome == "riichi_bust":
        return False, 0, 0
    if hand.outcome == "chombo":
        return True, state.honba + rules.chombo_honba, state.dealer_wins
    if hand.outcome == "abort":
        return rules.abort_deal == "stays", state.honba + 1, 0
    return rules.dealer_stays == "tenpai" and state.dealer in hand.tenpai, state.honba + 1, 0


def _is_bust(score: int, rules: Ruleset) -> bool:
    return rules.bust != "never" and (score < 0 or (score == 0 and rules.bust == "zero"))


def _last_dealer_leads(state: GameState, rules: Ruleset) -> bool:
    if rules.dealer_stop == "never" or state.round < rules.last_round:
        return False
    needs_target = rules.dealer_stop == "automatic" or rules.extra_round
    if needs_target and state.scores[state.dealer] < rules.target_score:
        return False
    return state.dealer in place_groups(state.scores, rules)[0]


def _is_last_deal(state: GameState, rules: Ruleset) -> bool:
    target_met = state.round >= rules.last_round and max(state.scores) >= rules.target_score
    return target_met or state.round >= rules.final_round


def _bust_bonuses(busted: list[int], payments: list[Payment], rules: Ruleset) -> Iterator[Payment]:
    """Each busted player pays the nearest winner they paid; a bust without a win pays nobody."""
    for seat in busted:
        winners = [p.payee for p in payments if p.payer == seat and p.cause in ("win", "pao")]
        if winners:
            yield Payment(seat, winners[0], 10 * rules.bust_bonus, "bust_bonus")
