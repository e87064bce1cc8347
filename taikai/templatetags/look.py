"""How figures, winds, tiles and icons are written on every page."""

import re
from decimal import Decimal
from fractions import Fraction

import segno
from django import template
from django.templatetags.static import static
from django.utils.functional import lazy
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, npgettext, pgettext, pgettext_lazy

from tournament import naming

register = template.Library()

Figure = int | float | Decimal | Fraction  # averages and shared prizes are not whole

MINUS = "−"  # as wide as the plus sign, so columns line up
WIND_CHARACTERS = "東南西北"
WINDS = tuple(map(lazy(naming.wind_name, str), range(4)))
HONOURS = (
    *WINDS,
    pgettext_lazy("tile", "White dragon"),
    pgettext_lazy("tile", "Green dragon"),
    pgettext_lazy("tile", "Red dragon"),
)
SUITS = {
    "m": pgettext_lazy("tile", "%(number)s man"),
    "p": pgettext_lazy("tile", "%(number)s pin"),
    "s": pgettext_lazy("tile", "%(number)s sou"),
}
TILE_RUN = re.compile(r"([0-9]+)([mpsz])")


def _signed(number: int, digits: str) -> SafeString:
    tone, sign = ("plus", "+") if number > 0 else ("minus", MINUS) if number else ("zero", "")
    return format_html('<span class="{}">{}{}</span>', tone, sign, digits)


@register.filter
def points(tenths: object, with_tenth: bool = False) -> str:
    """Settled points, held in tenths: 420 is +42, or +42.0 `with_tenth`. No figure is a dash."""
    if not isinstance(tenths, Figure):
        return "–"
    whole, tenth = divmod(abs(round(tenths)), 10)
    return _signed(round(tenths), f"{whole:,}.{tenth}" if tenth or with_tenth else f"{whole:,}")


@register.filter
def score(number: object) -> str:
    """A raw score, or any other whole amount: 25,000 or −1,500."""
    return f"{round(number):,}".replace("-", MINUS) if isinstance(number, Figure) else "–"


@register.filter
def change(number: object) -> str:
    """A gain or loss of score or chips: +3,900 or −1,000."""
    return _signed(round(number), f"{abs(round(number)):,}") if isinstance(number, Figure) else "–"


@register.filter
def times(multiplier: Decimal | float | str) -> str:
    """A multiplier with no trailing zeros: ×2 or ×1.5."""
    return f"×{float(multiplier):g}"


wind = register.filter("wind", naming.wind_name)


@register.filter
def seat_wind(seat: int, round_index: int) -> int:
    """The wind that a seat holds in a round: 0, East, for its dealer."""
    return (seat - round_index) % 4


@register.filter
def wind_tile(index: int) -> SafeString:
    """A wind as a small tile, red for East, who deals."""
    return format_html(
        '<span class="wind{}" role="img" aria-label="{}">{}</span>',
        "" if index % 4 else " dealer",
        wind(index),
        WIND_CHARACTERS[index % 4],
    )


round_name = register.filter("round_name", naming.round_name)


@register.filter
def honba(count: int) -> str:
    return pgettext("counter", "%(count)s honba") % {"count": count}


@register.filter
def sticks(count: int) -> str:
    return npgettext("counter", "%(count)s stick", "%(count)s sticks", count) % {"count": count}


@register.filter
def ordinal(place: object) -> str:
    if not isinstance(place, int):
        return "–"
    forms = {
        1: pgettext("place", "%(place)sst"),
        2: pgettext("place", "%(place)snd"),
        3: pgettext("place", "%(place)srd"),
    }
    usual = pgettext("place", "%(place)sth")
    form = usual if place % 100 in (11, 12, 13) else forms.get(place % 10, usual)
    return form % {"place": place}


@register.filter
def medal(place: int | None) -> SafeString:
    """A place in the standings, on gold, silver or bronze for the first three."""
    metal = f" place-{place}" if place in (1, 2, 3) else ""
    return format_html('<span class="place{}">{}</span>', metal, place or "–")


@register.filter
def movement(places_gained: int | None) -> str:
    if not places_gained:
        return ""
    if places_gained > 0:
        tone, arrow, label = "plus", "▲", pgettext("movement", "Up %(count)s")
    else:
        tone, arrow, label = "minus", "▼", pgettext("movement", "Down %(count)s")
    count = abs(places_gained)
    html = '<span class="movement {}" role="img" aria-label="{}">{}{}</span>'
    return format_html(html, tone, label % {"count": count}, arrow, count)


@register.filter
def translated(message: object) -> str:
    """Translate a string that was marked with gettext_noop and is known only at run time."""
    return gettext(str(message)) if message else ""


def _tile_name(digit: str, suit: str) -> str:
    if suit == "z":
        return str(HONOURS[int(digit) - 1])
    if digit == "0":
        return pgettext("tile", "Red %(tile)s") % {"tile": _tile_name("5", suit)}
    return SUITS[suit] % {"number": digit}


@register.filter
def tiles(notation: object) -> SafeString:
    """Pictures for `123m406p11z`, or for a list of such strings. What is no tile is left out."""
    text = "".join(notation) if isinstance(notation, list | tuple) else str(notation)
    pictures = format_html_join(
        "",
        '<img class="tile" src="{}" alt="{}" width="30" height="40">',
        (
            (static(f"tiles/{digit}{suit}.svg"), _tile_name(digit, suit))
            for digits, suit in TILE_RUN.findall(text)
            for digit in digits
            if suit != "z" or "1" <= digit <= "7"
        ),
    )
    return format_html('<span class="tiles">{}</span>', pictures)


@register.simple_tag
def icon(name: str) -> SafeString:
    """A decorative icon from img/icons.svg; the words beside it carry the meaning."""
    html = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(html, static("img/icons.svg"), name)


@register.simple_tag
def qr(text: str, label: str = "") -> SafeString:
    """A QR code, dark on white in both themes since not every camera reads the reverse."""
    title = str(label) or gettext("QR code")
    drawing = segno.make_qr(text, error="m").svg_inline(
        omitsize=True, light="#fff", svgclass="qr", lineclass=None, title=title
    )
    return mark_safe(drawing.replace("<svg ", '<svg role="img" ', 1))
