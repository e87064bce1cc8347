"""The clauses in which Tenhou, M-League, EMA and WRC differ from the two house rulebooks."""

import pytest

from scoring.engine import GameState, replay_record, settle
from tests.scoring.engine.table import chombo, draw, played, points, refused, ron, terms, tsumo, win

TENHOU, M_LEAGUE, EMA, WRC = map(terms, ("tenhou", "m-league", "ema-2025", "wrc-2025"))
LEVEL = (25000,) * 4
DEALER_LEADS = (20000, 20000, 25000, 35000)


@pytest.mark.parametrize(
    ("preset", "scores", "expected"),
    [
        ("tenhou", [40600, 29500, 20400, 9500], [50.6, 9.5, -19.6, -40.5]),
        ("tenhou", [30000, 30000, 20000, 20000], [40, 10, -20, -30]),
        ("m-league", [40600, 29500, 20400, 9500], [60.6, 9.5, -19.6, -50.5]),
        ("m-league", [30000, 30000, 20000, 20000], [30, 30, -30, -30]),
        ("m-league", [10000, 30000, 30000, 30000], [-50, 16.8, 16.6, 16.6]),
        ("ema-2025", [45000, 30000, 30000, 15000], [30, 0, 0, -30]),
        ("wrc-2025", [45000, 31000, 28000, 15000], [30, 6, -7, -30]),
    ],
)
def test_uma_oka_and_ties(preset, scores, expected):
    assert replay_record({"rules": preset, "final_scores": scores})["final_points"] == expected


@pytest.mark.parametrize(
    ("sticks", "shares"), [(1, [0, 400, 300, 300]), (2, [0, 800, 600, 600]), (3, [0] + [1000] * 3)]
)
def test_three_tied_for_first_share_the_sticks_and_keep_the_place(sticks, shares):
    state = GameState((10000 - 1000 * sticks, 30000, 30000, 30000), sticks=sticks)

    seats = settle(state, M_LEAGUE).seats

    assert [seat.sticks for seat in seats] == shares
    assert [seat.place for seat in seats] == [4, 1, 1, 1]


def test_left_over_sticks_go_to_nobody_under_wrc():
    state = GameState((40000, 30000, 29000, 19000), sticks=2)

    assert (sum(points(state, WRC)), sum(points(state, EMA))) == (-2, 0)


@pytest.mark.parametrize(
    ("value", "paid"),
    [
        ({"han": 4, "fu": 30}, [7700, 8000, 8000, 8000]),
        ({"han": 13}, [32000, 24000, 24000, 32000]),
        ({"yakuman": 2}, [64000, 64000, 32000, 64000]),
    ],
    ids=["kiriage", "thirteen han", "yakuman add up"],
)
def test_limits(value, paid):
    presets = (TENHOU, M_LEAGUE, EMA, WRC)
    assert [played(each, ron(1, 2, **value)).deltas[1] for each in presets] == paid


DOUBLE_RON = {"outcome": "ron", "wins": [win(3, 1), win(2, 1)], "riichi": [0, 3]}


def test_tenhou_gives_honba_and_every_stick_to_the_nearest_of_two():
    assert played(TENHOU, DOUBLE_RON, honba=1).deltas == (-1000, -2300, 3300, 0)


def test_ema_pays_honba_to_all_and_winners_take_back_their_own_sticks():
    assert played(EMA, DOUBLE_RON, honba=1).deltas == (-1000, -2600, 2300, 1300)


@pytest.mark.parametrize(("under", "count"), [(TENHOU, 3), (M_LEAGUE, 2), (WRC, 2)])
def test_more_rons_than_the_rules_allow(under, count):
    with refused("too_many_winners"):
        played(under, {"outcome": "ron", "wins": [win(seat + 1, 0) for seat in range(count)]})


@pytest.mark.parametrize("abort", TENHOU.rules.aborts)
def test_a_tenhou_abort_keeps_the_dealer_and_never_ends_the_game(abort):
    hand = {"outcome": "abort", "abort": abort, "riichi": [0, 1, 2, 3]}

    after = played(TENHOU, hand, round=7, scores=DEALER_LEADS).after

    assert (after.round, after.honba, after.sticks, after.finished) == (7, 1, 4, False)


@pytest.mark.parametrize("under", [M_LEAGUE, EMA, WRC])
def test_nobody_busts_and_riichi_needs_no_funds(under):
    step = played(under, ron(0, 1, yakuman=1), draw(1) | {"riichi": [1]})

    assert step.before.scores[1] < 0
    assert (step.deltas[1], step.after.finished) == (2000, False)


@pytest.mark.parametrize(
    ("under", "hand", "deltas"),
    [
        (TENHOU, ron(1, 3, yakuman=2, liable=2), (0, 64300, -32300, -32000)),
        (M_LEAGUE, ron(1, 3, yakuman=2, liable=2), (0, 64300, -16300, -48000)),
        (M_LEAGUE, tsumo(1, yakuman=2, liable=2), (-16000, 64300, -40300, -8000)),
        (WRC, tsumo(0, yakuman=1, liable=2), (48300, 0, -48300, 0)),
        (EMA, ron(1, 3, yakuman=1, liable=2), (0, 32300, -16000, -16300)),
    ],
)
def test_what_pao_covers_and_who_pays_the_honba(under, hand, deltas):
    assert played(under, hand, honba=1).deltas == deltas


@pytest.mark.parametrize(("preset", "lost"), [("m-league", 20), ("ema-2025", 20), ("wrc-2025", 30)])
def test_a_chombo_is_replayed_and_costs_unmultiplied_points_after_uma(preset, lost):
    doubled = terms(preset, multiplier=2)

    step = played(doubled, chombo(2) | {"riichi": [1]})

    assert (step.deltas, step.after.round, step.after.honba) == ((0, 0, 0, 0), 0, 0)
    assert points(step.after, doubled) == [0, 0, -lost, 0]


def test_tenhou_nagashi_is_a_draw_without_honba_sticks_or_noten_payments():
    hand = {"outcome": "nagashi", "nagashi": [1], "tenpai": [0, 2], "riichi": [2]}

    step = played(TENHOU, hand, honba=2)

    assert step.deltas == (-4000, 8000, -3000, -2000)
    assert (step.after.round, step.after.honba, step.after.sticks) == (0, 3, 1)


def test_tenhou_pays_every_nagashi():
    step = played(TENHOU, {"outcome": "nagashi", "nagashi": [0, 1, 2]})

    assert (step.deltas, step.after.round) == ((4000, 2000, 2000, -8000), 1)


@pytest.mark.parametrize("under", [M_LEAGUE, EMA, WRC])
def test_no_nagashi_and_no_early_stop(under):
    with refused("no_nagashi"):
        played(under, {"outcome": "nagashi", "nagashi": [1]})
    with refused("cannot_stop"):
        played(under, tsumo(3) | {"stop": True}, round=7, scores=DEALER_LEADS)


@pytest.mark.parametrize(
    ("round_", "scores", "hand", "ends"),
    [
        pytest.param(7, DEALER_LEADS, tsumo(3), True, id="the leading dealer wins"),
        pytest.param(7, DEALER_LEADS, draw(3), True, id="the leading dealer is tenpai"),
        pytest.param(7, DEALER_LEADS, chombo(0), False, id="a chombo"),
        pytest.param(7, LEVEL, tsumo(3), False, id="the dealer leads on under 30,000"),
        pytest.param(7, (30000, 20000, 20000, 30000), draw(0, 1, 2, 3), False, id="tied"),
        pytest.param(7, LEVEL, ron(0, 1), False, id="into West"),
        pytest.param(7, (29000, 25000, 23000, 23000), ron(0, 1), True, id="30,000 exactly"),
        pytest.param(8, LEVEL, ron(1, 2, han=5), True, id="sudden death"),
        pytest.param(8, DEALER_LEADS, ron(0, 1), False, id="a West dealer who trails stays"),
        pytest.param(11, LEVEL, ron(0, 1), True, id="always after West 4"),
        pytest.param(6, DEALER_LEADS, ron(0, 1), False, id="not before South 4"),
    ],
)
def test_the_end_of_a_tenhou_game(round_, scores, hand, ends):
    assert played(TENHOU, hand, round=round_, scores=scores).after.finished == ends


def test_sticks_on_the_table_do_not_count_towards_the_target():
    after = played(TENHOU, draw(), round=7, scores=(29500, 25000, 22500, 22000), sticks=1).after

    assert (after.finished, after.round) == (False, 8)
