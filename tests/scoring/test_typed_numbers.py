import pytest

from scoring.typed_numbers import parse_tenths, parse_whole
from tests.cast import refused


@pytest.mark.parametrize(
    "text", ["25000", "25,000", "２５０００", "２５，０００点", " +25 000 ", "25000.0"]
)
def test_a_score_as_people_type_it(text):
    assert parse_whole(text) == 25000


@pytest.mark.parametrize("sign", ["-", "−", "－", "ー", "ｰ", "–", "▲", "△", "▲ "])
def test_a_loss_as_people_type_it(sign):
    assert parse_whole(f"{sign}1,500") == -1500


@pytest.mark.parametrize(("text", "tenths"), [("▲15.3", -153), ("４２．６", 426), ("-0.50", -5)])
def test_points_are_tenths(text, tenths):
    assert parse_tenths(text) == tenths


@pytest.mark.parametrize("text", ["", "abc", "25,00", "25.000", "--1", "1e5", "1.25", "9" * 5000])
def test_what_could_be_misread_is_refused(text):
    with refused("not_a_number"):
        parse_tenths(text)


def test_a_score_has_no_decimals():
    with refused("not_whole"):
        parse_whole("25.5")
