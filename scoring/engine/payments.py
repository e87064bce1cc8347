"""Who pays whom in a hand."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scoring.engine.entries import Hand
from scoring.engine.state import SEATS, STICK, GameState, others
from scoring.engine.step import Payment, ScoredWin
from scoring.engine.value import MANGAN, YAKUMAN, share, total_points
from tournament.rules import Ruleset


def deposits(hand: Hand, rules: Ruleset) -> list[Payment]:
    """The sticks put on the table: riichi and fines."""
    riichi = set(hand.riichi)
    if hand.outcome == "riichi_bust":
        riichi.update(hand.offenders)
    elif hand.outcome == "chombo" and rules.chombo_returns_riichi:
        riichi.clear()
    return [Payment(seat, None, STICK, "riichi") for seat in sorted(riichi)] + [
        Payment(seat, None, STICK, "fine") for seat in hand.fines
    ]


def win_payments(
    wins: Sequence[ScoredWin], hand: Hand, state: GameState, rules: Ruleset, wareme: int | None
) -> Iterator[Payment]:
    start = state.dealer if wins[0].discarder is None else wins[0].discarder
    nearest, *farther = sorted(wins, key=lambda win: (win.winner - start) % 4)
    for win in (nearest, *farther):
        payments = list(_for_hand(win, state.dealer, rules))
        honba = state.honba * rules.honba_value
        if honba and (win is nearest or rules.multiple_ron_honba == "all"):
            payments += _for_honba(win, honba, rules)
        yield from payments
        yield from _for_wareme(payments, win.winner, wareme)
    sticks = state.sticks + len(hand.riichi) + len(hand.fines)
    for win in farther:
        if rules.multiple_ron_sticks == "own" and win.winner in hand.riichi:
            sticks -= 1
            yield Payment(None, win.winner, STICK, "sticks")
    if sticks:
        yield Payment(None, nearest.winner, sticks * STICK, "sticks")


def _for_hand(win: ScoredWin, dealer: int, rules: Ruleset) -> Iterator[Payment]:
    """The part of the hand under pao, then the part that is paid as usual."""
    base, is_dealer = win.base, win.winner == dealer
    if win.liable is not None and win.liable != win.discarder:
        covered = base if rules.pao_scope == "hand" else min(base, win.pao_yakuman * YAKUMAN)
        base -= covered
        owed = total_points(covered, dealer=is_dealer, tsumo=False)
        if win.discarder is not None:
            owed //= 2
            yield Payment(win.discarder, win.winner, owed, "win")
        yield Payment(win.liable, win.winner, owed, "pao")
    if not base:
        return
    if win.discarder is None:
        yield from _as_tsumo(win.winner, base, dealer, "win")
    else:
        owed = total_points(base, dealer=is_dealer, tsumo=False)
        yield Payment(win.discarder, win.winner, owed, "win")


def _as_tsumo(winner: int, base: int, dealer: int, cause: str) -> list[Payment]:
    return [
        Payment(seat, winner, share(base, 2 if dealer in (seat, winner) else 1), cause)
        for seat in others(winner)
    ]


def _for_honba(win: ScoredWin, amount: int, rules: Ruleset) -> list[Payment]:
    payer = win.discarder
    if win.liable is not None and (payer is None or rules.pao_honba == "liable"):
        payer = win.liable
    return _from_one_or_all(payer, win.winner, amount, "honba")


def _from_one_or_all(payer: int | None, winner: int, amount: int, cause: str) -> list[Payment]:
    payers = others(winner) if payer is None else [payer]
    return [Payment(seat, winner, amount // len(payers), cause) for seat in payers]


def _for_wareme(payments: list[Payment], winner: int, wareme: int | None) -> list[Payment]:
    """Doubling shows as a payment of its own, so that the working can be followed."""
    again: Counter[int | None] = Counter()
    for payment in payments:
        if wareme in (payment.payer, winner):
            again[payment.payer] += payment.amount
    return [Payment(payer, winner, amount, "wareme") for payer, amount in again.items()]


def chip_payments(wins: Sequence[ScoredWin]) -> Iterator[Payment]:
    for win in wins:
        if win.chips:
            payer = win.discarder if win.liable is None else win.liable
            yield from _from_one_or_all(payer, win.winner, win.chips, "chips")


def draw_payments(hand: Hand, dealer: int, rules: Ruleset) -> list[Payment]:
    if hand.nagashi:
        return [pay for seat in hand.nagashi for pay in _as_tsumo(seat, MANGAN, dealer, "nagashi")]
    noten = [seat for seat in SEATS if seat not in hand.tenpai]
    if len(noten) == 2:
        pairs = list(zip(noten, hand.tenpai, strict=True))
    else:
        pairs = [(payer, payee) for payer in noten for payee in hand.tenpai]
    total = rules.noten_total
    return [Payment(payer, payee, total // len(pairs), "noten") for payer, payee in pairs if total]


def chombo_payments(hand: Hand, dealer: int, rules: Ruleset) -> Iterator[Payment]:
    if rules.chombo == "penalty":
        return
    for offender in hand.offenders:
        for seat, _, mangan_share, cause in _as_tsumo(offender, MANGAN, dealer, "chombo"):
            amount = mangan_share if rules.chombo == "mangan" else rules.chombo_payment
            yield Payment(offender, seat, amount, cause)
