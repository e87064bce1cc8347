import pytest

from tests.tournament.scheduler.checks import repeats
from tournament.scheduler.designs import designs_for, stored_design

STORED = {24: 7, 28: 9, 32: 10, 36: 11, 40: 13, 44: 13, 48: 15, 52: 17, 56: 17, 60: 19}
STORED |= {72: 21, 84: 25, 88: 29, 96: 31}
BUILT = {4: 1, 16: 5, 20: 5, 64: 21, 68: 17, 80: 25, 112: 37, 128: 42, 512: 170}


def test_these_are_all_the_stored_designs():
    lengths = {size: len(stored_design(size)) for size in range(4, 513, 4)}
    assert {size: length for size, length in lengths.items() if length} == STORED


@pytest.mark.parametrize(("size", "rounds"), BUILT.items())
def test_constructions_reach_their_length(size, rounds):
    assert len(designs_for(size)[0]) == rounds


@pytest.mark.parametrize("size", [*range(4, 132, 4), 200, 256])
def test_every_round_seats_every_point_and_no_pair_meets_twice(size):
    for design in designs_for(size):
        for blocks in design:
            assert {len(block) for block in blocks} == {4}
            assert sorted(point for block in blocks for point in block) == list(range(size))
        assert repeats(block for blocks in design for block in blocks) == 0
