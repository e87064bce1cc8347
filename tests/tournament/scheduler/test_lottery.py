from collections import Counter
from hashlib import sha256

import pytest

from tournament.scheduler.lottery import Candidate, Lot, draw_byes

FIELD = [
    Candidate(1, byes=0, sat_out_last=False),
    Candidate(2, byes=1, sat_out_last=True),
    Candidate(3, byes=2, sat_out_last=False),
    Candidate(4, byes=0, sat_out_last=False),
    Candidate(5, byes=1, sat_out_last=False),
]


def test_anyone_can_repeat_a_draw_from_its_seed():
    by_ticket = sorted(range(1, 6), key=lambda p: sha256(b"7:%d" % p).digest())
    lot = draw_byes(FIELD[::-1], 3, fair=False, seed=7)
    assert lot == Lot(tuple(by_ticket[:3]), (), ((1, 2, 3, 4, 5),))


def test_a_plain_draw_favours_nobody():
    drawn = Counter(draw_byes(FIELD, 1, fair=False, seed=seed).byes for seed in range(2000))
    assert len(drawn) == 5
    assert all(340 < count < 460 for count in drawn.values())


@pytest.mark.parametrize(("count", "hats"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 3), (5, 4)])
def test_a_fair_draw_opens_only_the_hats_it_needs(count, hats):
    lot = draw_byes(FIELD, count, fair=True, seed=1)
    assert lot.tiers == ((1, 4), (5,), (3,), (2,))[:hats]
    assert len(set(lot.byes)) == count
    assert set(lot.byes) <= set().union(*lot.tiers)


@pytest.mark.parametrize("fair", [True, False])
def test_volunteers_go_first_unless_they_have_left(fair):
    lot = draw_byes(FIELD, 2, fair=fair, seed=1, volunteers=[2, 99])
    assert (lot.byes[0], lot.volunteers, lot.tiers[0]) == (2, (2,), (2,))
    assert 2 not in lot.tiers[1]


def test_too_many_volunteers_draw_among_themselves():
    lots = [draw_byes(FIELD, 1, fair=True, seed=s, volunteers=[2, 3]) for s in range(20)]
    assert {lot.byes for lot in lots} == {lot.volunteers for lot in lots} == {(2,), (3,)}


def test_more_byes_than_candidates_is_a_fault():
    with pytest.raises(ValueError, match="6 of 5"):
        draw_byes(FIELD, 6, fair=True, seed=1)
