"""Hands given as tiles, through the calculator."""

import pytest

from scoring.engine import calculate
from tests.scoring.engine.table import played, refused, ron, terms

PINFU = "123m456p23455789s 2s"
RINSHAN = {"tsumo": True, "situation": ["rinshan"]}
FIRST_DRAW = {"tsumo": True, "situation": ["first_turn"]}


def tiles(text, **more):
    """From "concealed winning-tile kind:tiles kind:tiles"."""
    concealed, winning, *melds = text.split()
    melds = [dict(zip(("kind", "tiles"), meld.split(":"), strict=True)) for meld in melds]
    return {"concealed": concealed, "winning_tile": winning, "melds": melds, **more}


def value(text, rules=None, shown=None, **asked):
    question = {"tiles": tiles(text, **shown or {}), **asked}
    return calculate(question, terms(**rules or {}).rules).wins[0]


def codes(win):
    return [yaku.code for yaku in win.yaku]


def test_the_working_names_each_yaku_and_each_fu():
    shown = {"dora_indicators": ["4z"], "ura_indicators": ["9m"]}

    win = value("123m406p11555z 2m closed_kan:9999s", {"preset": "sendai"}, shown, riichi=True)

    han = [(yaku.code, yaku.han) for yaku in win.yaku]
    assert han == [("riichi", 1), ("haku", 1), ("dora", 2), ("ura", 1), ("red", 1)]
    assert dict(win.fu_parts) == {
        "base": 20,
        "closed_ron": 10,
        "kanchan": 2,
        "valued_pair": 2,
        "closed_terminal_pon": 8,
        "closed_terminal_kan": 32,
    }
    assert (win.han, win.fu, win.limit, win.value, win.chips) == (6, 80, "haneman", 12000, 2)


def test_the_calculator_pays_honba_sticks_and_wareme():
    asked = {"han": 3, "fu": 30, "tsumo": True, "honba": 1, "sticks": 2, "dice": 9, "reroll": 5}

    step = calculate(asked, terms().rules)

    assert (step.wins[0].called, step.deltas) == ((1000, 2000), (-4200, 8400, -1100, -1100))


@pytest.mark.parametrize(
    ("situation", "tsumo", "expected"),
    [
        (["last_tile"], True, ["riichi", "menzen_tsumo", "haitei", "pinfu"]),
        (["last_tile"], False, ["riichi", "houtei", "pinfu"]),
        (["double_riichi", "chankan"], False, ["double_riichi", "chankan", "pinfu"]),
    ],
)
def test_situations(situation, tsumo, expected):
    assert codes(value(PINFU, situation=situation, tsumo=tsumo, riichi=True)) == expected


def test_rinshan_is_not_haitei_and_its_tsumo_fu_is_a_setting():
    hand = "123m456p23455s 2m open_kan:8888s"

    assert codes(value(hand, tsumo=True, situation=["rinshan", "last_tile"])) == ["rinshan"]
    assert value(hand, **RINSHAN).fu == 40
    assert value(hand, {"rinshan_fu": False}, **RINSHAN).fu == 30


def test_an_open_hand_without_fu_is_30_and_open_tanyao_is_a_setting():
    hand = "456p23455678s 2s chi:234m"

    assert (codes(value(hand)), value(hand).fu) == (["tanyao"], 30)
    with refused("no_yaku"):
        value(hand, {"open_tanyao": False})


def test_ryuuiisou_needs_no_dragon_unless_the_rules_say_so():
    hand = "22334466688s 8s chi:234s"

    assert codes(value(hand)) == ["ryuuiisou"]
    assert value(hand, {"ryuuiisou_needs_dragon": True}).yakuman == 0


@pytest.mark.parametrize(
    ("renhou", "paid"), [("none", 1000), ("mangan", 8000), ("baiman", 16000), ("yakuman", 32000)]
)
def test_renhou(renhou, paid):
    assert value(PINFU, {"renhou": renhou}, situation=["first_turn"]).value == paid


def test_renhou_needs_no_other_yaku_and_gives_way_to_a_dearer_hand():
    assert codes(value("123m456p23455789s 3s", situation=["first_turn"])) == ["renhou"]
    assert value("22334455667788p 8p", situation=["first_turn"]).limit == "sanbaiman"


def test_two_yaku_of_one_han_meet_the_two_han_minimum():
    assert codes(value("234m234567p67888s 2m", dice=11)) == ["pinfu", "tanyao"]


def test_three_pairs_of_dragons_are_no_shousangen():
    assert codes(value("1133m22p44s556677z 7z")) == ["chiitoitsu"]


def test_chinroutou():
    assert codes(value("111999m111p11s 1p pon:999s")) == ["chinroutou"]


def test_a_closed_kan_is_no_nine_gates():
    assert value("23455678999m 5m closed_kan:1111m").yakuman == 0


def test_triplets_are_not_consecutive_across_suits():
    assert "sanrenkou" not in codes(value("888999m111p23455s 2s", {"preset": "sendai"}))


def test_shiisanpuuta_adds_to_nothing():
    sendai = {"preset": "sendai"}
    eighth = {"winner": 0, "situation": ["first_turn"], "tiles": tiles("147m258p369s11234z 4z")}

    step = played(terms("sendai"), {"outcome": "tsumo", "wins": [eighth]}, dealer_wins=7)

    assert step.wins[0].yakuman == 1
    assert codes(value("119m19p19s1234567z 7z", sendai, **FIRST_DRAW)) == ["chiihou", "kokushi"]


def test_an_alice_tile_counts_again_when_it_is_turned_again():
    win = value(PINFU, shown={"alice_flips": ["5s", "5s"]}, dice=5, riichi=True)

    assert win.bonus.alice == 4


def test_ura_indicators_are_ignored_without_riichi():
    assert value(PINFU, shown={"ura_indicators": ["4s"]}).han == 1


def test_pao_covers_only_its_own_yakuman_under_m_league():
    hand = tiles("11122z 1z pon:555z pon:666z pon:777z")

    step = played(terms("m-league"), ron(1, 3, tiles=hand, liable=2))

    assert step.deltas == (0, 64000, -16000, -48000)


@pytest.mark.parametrize(
    "hand",
    ["123m55p555666777z 1m", "99s 9s open_kan:2222m open_kan:4444p open_kan:6666s open_kan:8888m"],
    ids=["nothing was fed", "suukantsu under tenhou"],
)
def test_no_pao(hand):
    with refused("no_pao"):
        value(hand, {"preset": "tenhou"}, liable=3)


@pytest.mark.parametrize(
    ("hand", "shown", "code", "saying"),
    [
        ("123m456p23455789 2s", {}, "bad_notation", "cannot be read"),
        ("123m456p23455789s 23s", {}, "bad_notation", "“23s” is not a single tile"),
        ("123m456p2345578s 2s", {}, "impossible_tiles", "needs 14 tiles"),
        ("123m456p23455789s 0s", {}, "impossible_tiles", "0s, is not among"),
        ("123m456p23400789s 2s", {}, "impossible_tiles", "only one red five"),
        ("123m406p23455789s 2s", {"dora_indicators": ["0p"]}, "impossible_tiles", "one red five"),
        ("456p23455789s 2s chi:123z", {}, "impossible_tiles", "123z is no chi"),
        ("456p23455789s 2s chi:89m1p", {}, "impossible_tiles", "is no chi"),
        ("456p23455789s 2s pon:1111z", {}, "impossible_tiles", "not that meld"),
        ("456p23455789s 2s open_kan:1112z", {}, "impossible_tiles", "not that meld"),
        ("456p23455789s 2s pon:555s", {}, "impossible_tiles", "more than four of 5s"),
        ("124m456p23455789s 2s", {}, "incomplete_hand", "winning hand"),
        (PINFU, {"alice_flips": ["1z"]}, "bonus_not_in_force", "Alice"),
        (PINFU, {"dora_indicators": ["1z", "2z"]}, "bonus_not_in_force", "no kan dora"),
    ],
)
def test_impossible_tiles_are_named(hand, shown, code, saying):
    with refused(code, saying):
        value(hand, {"preset": "sendai", "kan_dora": False}, shown)
