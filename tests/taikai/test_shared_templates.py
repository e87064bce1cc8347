import re

import pytest
from django import forms
from django.template.loader import render_to_string
from django.utils import translation


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


def table(**values):
    seats = [{"name": name, "score": 0} for name in ("Ada", "Bo", "Cy", "<Di>")]
    return render_to_string("partials/mahjong_table.html", {"seats": seats, **values})


def winds(html):
    return re.findall(r'class="wind( dealer)?" role="img" aria-label="(\w+)"', html)


def test_the_deal_moves_round_the_table():
    html = table(round=5, honba=1, sticks=2)
    assert winds(html) == [("", "North"), (" dealer", "East"), ("", "South"), ("", "West")]
    assert all(text in html for text in ("South 2", "1 honba", "2 sticks", "&lt;Di&gt;"))
    assert html.count('<span class="seat-score">0</span>') == 4


def test_a_table_that_has_not_started_shows_starting_winds_and_no_round():
    html = table()
    assert [name for _, name in winds(html)] == ["East", "South", "West", "North"]
    assert "table-round" not in html


def test_the_base_page_reads_neither_user_nor_session(rf):
    request = rf.get("/e/demo/?sort=games&live=1")
    html = render_to_string("base.html", request=request)
    assert "CSRF_COOKIE" not in request.META
    assert 'href="/language/ja/?next=/e/demo/%3Fsort%3Dgames%26live%3D1"' in html
    assert re.search(r"<main [^>]*><!--main--><!--/main--></main>", html)


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500"])
def test_error_pages_speak_japanese_without_a_request(name):
    with translation.override("ja"):
        heading = re.search("<h1>(.+)</h1>", render_to_string(f"{name}.html")).group(1)
    assert not heading.isascii()


def test_a_field_is_tied_to_its_label_help_and_error():
    class Entry(forms.Form):
        name = forms.CharField(help_text="Not <b>Ada</b>")

    html = str(Entry({}))
    assert '<label for="id_name">Name</label>' in html
    assert 'aria-describedby="id_name_helptext id_name_error"' in html
    assert 'id="id_name_helptext">Not &lt;b&gt;Ada&lt;/b&gt;' in html
    assert 'id="id_name_error"><li>This field is required.' in html
