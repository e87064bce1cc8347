import pytest

from scoring.engine import Misfit, parse_entry, replay, replay_record
from tests.scoring.engine.table import draw, played, refused, ron, terms, tsumo

MARATHON = terms()
SCORES = [40000, 30000, 20000, 10000]


def checkpoint(**changes):
    return {"outcome": "checkpoint", "scores": SCORES, "round": 5, "honba": 2} | changes


def finish(**keys):
    return {"outcome": "finish", **keys}


def test_a_transfer_moves_points_and_nothing_else():
    step = played(MARATHON, {"outcome": "transfer", "from": 0, "to": 2, "amount": 300})

    assert step.payments == ((0, 2, 300, "transfer"),)
    assert (step.deltas, step.after.round, step.dealer_stayed) == ((-300, 0, 300, 0), 0, False)
    assert step.entry.is_ruling


def test_play_goes_on_from_a_checkpoint():
    step = played(MARATHON, checkpoint(scores=[39000, *SCORES[1:]], sticks=1), ron(1, 0))

    assert step.after.scores == (36900, 33100, 20000, 10000)


@pytest.mark.parametrize(("honba", "run"), [(1, 1), (4, 0)])
def test_a_checkpoint_ends_the_dealers_run_only_if_hands_were_missed(honba, run):
    assert played(MARATHON, tsumo(0), checkpoint(round=0, honba=honba)).after.dealer_wins == run


def test_finishing_on_the_present_scores_hands_out_the_sticks():
    record = {"rules": "marathon", "hands": [draw(1) | {"riichi": [1]}, finish(reason="Time")]}

    assert replay_record(record)["final_scores"] == [24000, 28000, 24000, 24000]


def test_finishing_on_typed_scores_and_chips():
    entry = finish(final_scores=SCORES, chips=[3, -1, -2, 0])

    after = played(terms("sendai"), draw(1) | {"riichi": [1]}, entry).after

    assert (list(after.scores), after.sticks, after.chips) == (SCORES, 0, (3, -1, -2, 0))


@pytest.mark.parametrize(
    ("entry", "code", "saying"),
    [
        ({"outcome": "transfer", "from": 1, "to": 1, "amount": 100}, "pays_self", "different"),
        (checkpoint(round=8), "no_such_round", "never reaches"),
        (checkpoint(sticks=1), "wrong_total", "99,000, but are 1,000 over"),
        (finish(final_scores=[39700, *SCORES[1:]]), "wrong_total", "100,000, but are 300 short"),
        (finish(chips=[1, -1, 0, 0]), "no_chips", "no chips"),
    ],
)
def test_impossible_rulings(entry, code, saying):
    with refused(code, saying):
        played(MARATHON, entry)


def test_chips_must_balance():
    with refused("wrong_chips", "add up to 2"):
        played(terms("sendai"), finish(chips=[1, 1, 0, 0]))


def test_only_whole_sticks_may_be_missing_where_nobody_takes_them():
    with refused("wrong_total", "1,500 short"):
        played(terms("wrc-2025"), finish(final_scores=[30000, 30000, 30000, 28500]))


def test_replay_skips_what_no_longer_fits_and_plays_on():
    entries = [ron(1, 2), tsumo(1, called=[300, 500]), ron(3, 2, han=13), draw()]

    game = replay(map(parse_entry, entries), MARATHON)

    assert game.misfits == (1, 3)
    codes = [step.refusal.code for step in game.steps if isinstance(step, Misfit)]
    assert codes == ["impossible_points", "game_over"]
    assert game.state.scores == (25000, 26000, -8000, 57000)
