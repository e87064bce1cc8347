from collections import Counter
from hashlib import sha256

import pytest

from tournament.scheduler.lottery import Candidate, draw_byes

FIELD = [
    Candidate(1, byes=0, sat_out_last=False),
    Candidate(2, byes=1, sat_out_last=True),
    Candidate(3, byes=2, sat_out_last=False),
    Candidate(4, byes=0, sat_out_last=False),
    Candidate(5, byes=1, sat_out_last=False),
]


def test_anyone_can_repeat_a_draw_from_its_seed():
    by_ticket = sorted(range(1, 6), key=lambda p: sha256(b"7:%d" % p).digest())
    assert draw_byes(FIELD[::-1], 3, fair=False, seed=7) == tuple(by_ticket[:3])


def test_a_plain_draw_favours_nobody():
    drawn = Counter(draw_byes(FIELD, 1, fair=False, seed=seed) for seed in range(2000))
    assert len(drawn) == 5
    assert all(340 < count < 460 for count in drawn.values())


def test_a_fair_draw_empties_one_hat_after_another():
    for seed in range(10):
        drawn = draw_byes(FIELD, 5, fair=True, seed=seed)
        assert (set(drawn[:2]), drawn[2:]) == ({1, 4}, (5, 3, 2))


def test_more_byes_than_candidates_is_a_fault():
    with pytest.raises(ValueError, match="6 of 5"):
        draw_byes(FIELD, 6, fair=True, seed=1)
