import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.utils import translation
from django.utils.html import strip_tags


def render(source, language="en", **values):
    with translation.override(language):
        return Template("{% load look %}" + source).render(Context(values))


@pytest.mark.parametrize(
    ("name", "value", "tone", "text"),
    [
        ("points", 420, "plus", "+42"),
        ("points", -153, "minus", "−15.3"),
        ("points", -3, "minus", "−0.3"),
        ("points", 12641, "plus", "+1,264.1"),
        ("points", 0, "zero", "0"),
        ("points", 152.6, "plus", "+15.3"),
        ("points", -0.2, "zero", "0"),
        ("change", 3900, "plus", "+3,900"),
        ("change", -1000, "minus", "−1,000"),
    ],
)
def test_gains_and_losses_have_a_sign_as_well_as_a_colour(name, value, tone, text):
    assert render("{{ value|" + name + " }}", value=value) == f'<span class="{tone}">{text}</span>'


@pytest.mark.parametrize(
    ("name", "value", "english", "japanese"),
    [
        ("score", 25000, "25,000", "25,000"),
        ("score", -1500, "−1,500", "−1,500"),
        ("times", Decimal("1.50"), "×1.5", "×1.5"),
        ("score", Decimal("35000.00"), "35,000", "35,000"),
        ("times", 10, "×10", "×10"),
        ("wind", 3, "North", "北"),
        ("wind_tile", 1, "南", "南"),
        ("round_name", 0, "East 1", "東1局"),
        ("round_name", 7, "South 4", "南4局"),
        ("round_name", 8, "West 1", "西1局"),
        ("honba", 2, "2 honba", "2本場"),
        ("sticks", 1, "1 stick", "供託1"),
        ("sticks", 2, "2 sticks", "供託2"),
        ("ordinal", 1, "1st", "1位"),
        ("ordinal", 4, "4th", "4位"),
        ("ordinal", 12, "12th", "12位"),
        ("ordinal", 22, "22nd", "22位"),
        ("ordinal", 103, "103rd", "103位"),
        ("ordinal", 111, "111th", "111位"),
        ("movement", 2, "▲2", "▲2"),
        ("movement", -1, "▼1", "▼1"),
        ("movement", 0, "", ""),
        ("translated", "QR code", "QR code", "QRコード"),
        ("translated", "", "", ""),
    ],
)
def test_wording_in_both_languages(name, value, english, japanese):
    source = "{{ value|" + name + " }}"
    assert strip_tags(render(source, value=value)) == english
    assert strip_tags(render(source, "ja", value=value)) == japanese


@pytest.mark.parametrize("name", ["points", "score", "change", "ordinal", "medal"])
def test_a_missing_figure_is_a_dash_and_not_a_zero(name):
    assert strip_tags(render("{{ value|" + name + " }}", value=None)) == "–"


def test_only_the_first_three_places_are_medals():
    assert render("{{ 3|medal }}") == '<span class="place place-3">3</span>'
    assert render("{{ 4|medal }}") == '<span class="place">4</span>'


def test_translated_text_is_still_escaped():
    assert render("{{ text|translated }}", text="<b>") == "&lt;b&gt;"


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["1 man", "Red 5 pin", "9 sou", "East", "Red dragon"]),
        ("ja", ["1萬", "赤5筒", "9索", "東", "中"]),
    ],
)
def test_tiles_are_named_for_those_who_cannot_see_them(language, names):
    assert re.findall('alt="(.*?)"', render('{{ "1m0p9s17z"|tiles }}', language)) == names


def test_every_tile_has_a_picture_and_nothing_else_has():
    html = render("{{ hand|tiles }}", hand=[f"0123456789{suit}" for suit in "mpsz"] + ["<b>"])
    pictures = set(re.findall(r"tiles/\w+\.svg", html))
    assert len(pictures) == 37
    assert all(finders.find(picture) for picture in pictures)
    assert "<b>" not in html


def test_an_icon_points_into_the_sprite():
    sprite, name = re.search(r'(img/\w+\.svg)#(\w+)"', render('{% icon "trophy" %}')).groups()
    assert name in {
        symbol.get("id") for symbol in ElementTree.parse(finders.find(sprite)).getroot()
    }


def test_a_qr_code_scales_and_needs_no_inline_style():
    html = render("{% qr url label %}", url="http://192.0.2.1/e/demo/", label="<Table 1>")
    drawing = ElementTree.fromstring(html)
    assert drawing.findtext("title") == "<Table 1>"
    assert drawing.get("viewBox")
    assert "style" not in html
