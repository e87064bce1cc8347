"""A referee's entries: they set things right without playing a hand."""

from dataclasses import replace

from scoring.engine.checks import refuse_if
from scoring.engine.entries import Checkpoint, Finish, Transfer
from scoring.engine.state import STICK, GameState
from scoring.engine.step import Payment, Step, paid
from tournament.refusal import Refusal, gettext_noop
from tournament.rules import Ruleset


def apply_ruling(state: GameState, ruling: Transfer | Checkpoint | Finish, rules: Ruleset) -> Step:
    base = replace(state, may_stop=False)
    if isinstance(ruling, Checkpoint):
        return Step(ruling, state, _at_checkpoint(base, ruling, rules))
    if isinstance(ruling, Finish):
        return Step(ruling, state, _finished(base, ruling, rules))
    refuse_if(
        ruling.payer == ruling.payee,
        "pays_self",
        gettext_noop("A transfer needs two different players."),
    )
    payments = (Payment(ruling.payer, ruling.payee, ruling.amount, "transfer"),)
    return Step(ruling, state, replace(base, scores=paid(base.scores, payments)), payments=payments)


def _at_checkpoint(state: GameState, point: Checkpoint, rules: Ruleset) -> GameState:
    refuse_if(
        point.round > rules.final_round,
        "no_such_round",
        gettext_noop("A game under these rules never reaches that round."),
    )
    _check_total(point.scores, point.sticks, rules)
    same_deal = (point.round, point.honba) == (state.round, state.honba)
    return replace(
        state,
        scores=point.scores,
        round=point.round,
        honba=point.honba,
        sticks=point.sticks,
        dealer_wins=state.dealer_wins if same_deal else 0,
    )


def _finished(state: GameState, finish: Finish, rules: Ruleset) -> GameState:
    if finish.final_scores:
        # Where nobody takes the left-over sticks, the scores fall short by that many thousands.
        short = 4 * rules.start_score - sum(finish.final_scores)
        lost = rules.leftover_sticks == "nobody" and short > 0 and short % STICK == 0
        sticks = short // STICK if lost else 0
        _check_total(finish.final_scores, sticks, rules)
        state = replace(state, scores=finish.final_scores, sticks=sticks)
    if finish.chips:
        refuse_if(
            any(finish.chips) and not rules.chips,
            "no_chips",
            gettext_noop("These rules have no chips."),
        )
        refuse_if(
            sum(finish.chips),
            "wrong_chips",
            gettext_noop("The chips must add up to zero, but they add up to %(total)s."),
            total=sum(finish.chips),
        )
        state = replace(state, chips=finish.chips)
    return replace(state, finished=True)


def _check_total(scores: tuple[int, ...], sticks: int, rules: Ruleset) -> None:
    expected = 4 * rules.start_score - sticks * STICK
    if off := sum(scores) - expected:
        over = gettext_noop("The scores should add up to %(expected)s, but are %(off)s over.")
        short = gettext_noop("The scores should add up to %(expected)s, but are %(off)s short.")
        raise Refusal(
            "wrong_total", over if off > 0 else short, expected=f"{expected:,}", off=f"{abs(off):,}"
        )
