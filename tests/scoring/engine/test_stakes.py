from collections import Counter
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.engine.stakes import Bet, Finish, rounded_balances, table_winnings, who_pays_whom

TABLE = [Finish(1, 420, 1, 3), Finish(2, 40, 2, 0), Finish(3, -150, 3, -1), Finish(4, -310, 4, -2)]


def test_rate_bets_and_chips_add_up():
    won = table_winnings(TABLE, 50, [Bet((4, 1), 1000), Bet((3, 4), 500)], 100)
    assert won == {
        1: (2100, 1000, 300),
        2: (200, 0, 0),
        3: (-750, 500, -100),
        4: (-1550, -1500, -200),
    }
    assert [each.total for each in won.values()] == [3400, 200, -350, -3250]


def test_points_lost_to_a_penalty_are_shared_out():
    fined = [*TABLE[:3], Finish(4, -510, 4, 0)]
    assert [each.by_rate for each in table_winnings(fined, 10, [], 0).values()] == [
        470,
        90,
        -100,
        -460,
    ]


def test_a_bet_is_off_on_a_shared_place_or_with_a_player_who_is_not_there():
    tied = [TABLE[0], TABLE[1]._replace(place=1), *TABLE[2:]]
    won = table_winnings(tied, 0, [Bet((1, 2), 500), Bet((3, 9), 500)], 0)
    assert [each.by_bets for each in won.values()] == [0, 0, 0, 0]


def test_rounding_goes_to_the_nearest_step_that_keeps_the_sum():
    assert rounded_balances({1: 2130, 2: 240, 3: -2370}, 100) == {1: 2100, 2: 300, 3: -2400}
    assert rounded_balances({1: 50, 2: -50}, 100) == {1: 0, 2: 0}


def test_equal_debts_and_dues_are_paired():
    assert who_pays_whom({1: 500, 2: 400, 3: -400, 4: -300, 5: -200, 6: 0}) == [
        (3, 2, 400),
        (4, 1, 300),
        (5, 1, 200),
    ]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.integers(-(10**6), 10**6), max_size=20), st.sampled_from([1, 50, 100]))
def test_the_payments_settle_every_balance(fortieths, step):
    exact = dict(enumerate(Fraction(each, 40) for each in [*fortieths, -sum(fortieths)]))
    balances = rounded_balances(exact, step)
    assert sum(balances.values()) == 0
    assert all(abs(balances[each] - exact[each]) < step for each in exact)
    payments, moved = who_pays_whom(balances), Counter()
    for payer, payee, amount in payments:
        assert balances[payer] < 0 < balances[payee]
        assert amount > 0
        assert amount % step == 0
        moved.update({payer: -amount, payee: amount})
    assert moved == Counter(balances)
    assert len(payments) < len(balances)
