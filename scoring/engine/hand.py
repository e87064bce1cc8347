"""Playing one hand: value the wins, move the points, then move the game on."""

from dataclasses import replace

from scoring.engine import payments as pay
from scoring.engine.checks import check_hand, is_exhaustive_draw
from scoring.engine.dice import read_dice
from scoring.engine.entries import Hand
from scoring.engine.progress import moved_on, wins_paarenchan
from scoring.engine.state import STICK, GameState
from scoring.engine.step import Payment, ScoredWin, Step, paid
from scoring.engine.value import Context
from scoring.engine.wins import score_nagashi, score_win
from tournament.rules import Ruleset, Terms


def play_hand(state: GameState, hand: Hand, terms: Terms) -> Step:
    rules = terms.rules
    special_rule, wareme = read_dice(hand, state.dealer, terms)
    check_hand(hand, state, rules)
    wins = _score_wins(hand, state, rules, special_rule)
    payments = pay.deposits(hand, rules)
    penalties = state.penalties
    if wins:
        payments += pay.win_payments(wins, hand, state, rules, wareme)
    elif is_exhaustive_draw(hand, rules):
        payments += pay.draw_payments(hand, state.dealer, rules)
    elif hand.outcome == "chombo":
        payments += pay.chombo_payments(hand, state.dealer, rules)
        penalties = paid(penalties, _chombo_penalties(hand, rules))
    chips = tuple(pay.chip_payments(wins))
    scores = paid(state.scores, payments)
    settled = replace(
        state,
        scores=scores,
        sticks=state.sticks + (sum(state.scores) - sum(scores)) // STICK,
        chips=paid(state.chips, chips),
        penalties=penalties,
    )
    after, dealer_stayed = moved_on(settled, hand, {win.winner for win in wins}, payments, rules)
    return Step(
        hand, state, after, dealer_stayed, special_rule, wareme, tuple(payments), chips, wins
    )


def _score_wins(
    hand: Hand, state: GameState, rules: Ruleset, special_rule: str | None
) -> tuple[ScoredWin, ...]:
    def context(seat: int) -> Context:
        seat_wind, tsumo = (seat - state.dealer) % 4, hand.outcome != "ron"
        return Context(rules, seat_wind, state.round // 4, tsumo, seat in hand.riichi, special_rule)

    if hand.nagashi and rules.nagashi == "win":
        return tuple(
            score_nagashi(seat, context(seat), paarenchan=wins_paarenchan(seat, state, rules))
            for seat in hand.nagashi
        )
    return tuple(
        score_win(win, context(win.winner), paarenchan=wins_paarenchan(win.winner, state, rules))
        for win in hand.wins
    )


def _chombo_penalties(hand: Hand, rules: Ruleset) -> list[Payment]:
    tenths = 10 * rules.chombo_penalty if rules.chombo == "penalty" else 0
    return [Payment(seat, None, tenths, "chombo") for seat in hand.offenders]
