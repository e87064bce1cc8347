import json

import pytest

from tournament.refusal import Refusal
from tournament.scheduler.fixed import plan_rounds
from tournament.scheduler.rounds import Round
from tournament.scheduler.supplied import accept_schedule, read_schedule, write_schedule

PLAYERS = {name: number for number, name in enumerate("ABCDEFGHI", 11)}


def test_names_become_ids_and_those_left_out_have_byes():
    assert accept_schedule([["DCBA", "EFGI"]], PLAYERS) == [
        Round(((14, 13, 12, 11), (15, 16, 17, 19)), (18,))
    ]


def test_a_written_schedule_is_read_back():
    plan = plan_rounds(range(1, 20), 3, seed=1)
    text = json.dumps(write_schedule(plan))
    assert accept_schedule(read_schedule(text), {n: n for n in range(1, 20)}) == plan


@pytest.mark.parametrize(
    ("second_round", "message"),
    [
        ([], "Round 2 has no tables."),
        (["ABCD", "EFG"], "Round 2, table 2 needs 4 players, not 3."),
        (["ABCZ"], "Round 2, table 1: there is no player Z."),
        (["ABCD", "EFGA"], "Round 2, table 2: player A already has a seat in this round."),
        (["ABCC"], "Round 2, table 1: player C already has a seat in this round."),
    ],
)
def test_a_fault_is_named_with_its_place(second_round, message):
    with pytest.raises(Refusal) as refused:
        accept_schedule([["ABCD"], second_round], PLAYERS)
    assert str(refused.value) == message


@pytest.mark.parametrize("rounds", [0, 41])
def test_the_number_of_rounds_is_limited(rounds):
    with pytest.raises(Refusal, match=f"rounds, not {rounds}"):
        accept_schedule([["ABCD"]] * rounds, PLAYERS)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("round 1", "$"),
        ("[" * 10_000, "$"),
        ("{}", "$['rounds']"),
        ('{"rounds": [{"tables": [[1, true]]}]}', "$['rounds'][0]['tables'][0][1]"),
    ],
    ids=["not JSON", "nested", "no rounds", "not a number"],
)
def test_text_that_is_no_schedule_is_refused(text, place):
    with pytest.raises(Refusal) as refused:
        read_schedule(text)
    assert (refused.value.code, refused.value.details["place"]) == ("schedule_unreadable", place)
