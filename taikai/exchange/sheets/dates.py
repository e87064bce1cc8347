"""Dates and times as sheets write them. The order of 03/04/25 is never assumed."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from tournament.refusal import Refusal, gettext_noop

ORDERS = ("ymd", "dmy", "mdy")
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988}
EXCEL_EPOCH = date(1899, 12, 30)
FIRST_YEAR = 1970
_TIME = re.compile(
    r"t?(?P<half>午前|午後)? ?(?<!\d)(?P<hour>\d\d?)(?::|時)(?P<minute>[0-5]\d|(?<=時)\d?)分?"
    r"(?::(?P<second>[0-5]\d)(?:\.\d+)?)? ?(?P<english>am|pm)? ?(?P<zone>z|[+-]\d\d:?\d\d)?$"
)
_WEEKDAY = re.compile(r"\(\w+\)|[月火水木金土日]曜日?|\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
_ERA = re.compile(rf"({'|'.join(ERAS)}) ?(\d\d?)(?=\D)")
_MONTH = re.compile(rf"(?<![a-z])({MONTHS.replace(' ', '|')})[a-z]*")
_THREE_NUMBERS = re.compile(r"(\d{1,4})[-/. 年]+(\d\d?)[-/. 月]+(\d{1,4})[日.]?")


class Clock(NamedTuple):
    since_midnight: timedelta  # a late game may be written 25:30
    zone: tzinfo | None


def looks_like(cell: str) -> str:
    """ "date", "time" or neither."""
    day, clock = _apart(cell)
    if not day:
        return "time" if clock else ""
    return "date" if _readings(day) else ""


def read_clock(cell: str) -> Clock | None:
    if not (found := _apart(cell)[1]):
        return None
    hour = int(found["hour"])
    if half := found["half"] or found["english"]:
        hour = hour % 12 + (12 if half in ("午後", "pm") else 0)
    minutes, seconds = int(found["minute"] or 0), int(found["second"] or 0)
    with suppress(ValueError):
        zone = datetime.strptime(found["zone"].upper(), "%z").tzinfo if found["zone"] else None
        if hour < 48:
            return Clock(timedelta(hours=hour, minutes=minutes, seconds=seconds), zone)
    raise unreadable(cell)


def read_day(cell: str, order: str) -> date | None:
    """None for a cell that gives no date: empty, only a time, or a word such as "unknown"."""
    text = _apart(cell)[0]
    if not any(map(str.isdigit, text)):
        return None
    if day := _readings(text).get(order):
        return day
    raise unreadable(cell)


def fitting_orders(cells: Iterable[str], today: date) -> list[str]:
    """Those that make the most cells real days that have come. Several only if they differ."""
    readings = [_readings(_apart(cell)[0]) for cell in set(cells)]
    days = {order: tuple(each.get(order, date.max) for each in readings) for order in ORDERS}
    fits = {order: sum(day <= today for day in days[order]) for order in ORDERS}
    best = [order for order in ORDERS if fits[order] == max(fits.values())]
    return best[:1] if not any(fits.values()) else list({days[o]: o for o in best[::-1]}.values())


def depends_on_order(cell: str) -> bool:
    readings = _readings(_apart(cell)[0])
    return len({readings.get(order) for order in ORDERS}) > 1


def unreadable(cell: str) -> Refusal:
    message = gettext_noop("“%(text)s” is not a date or time such as 2026-06-13 19:30.")
    return Refusal("bad_date", message, text=cell[:40])


def _apart(cell: str) -> tuple[str, re.Match[str] | None]:
    text = " ".join(_WEEKDAY.sub(" ", unicodedata.normalize("NFKC", cell).casefold()).split())
    clock = _TIME.search(text)
    return (text[: clock.start()] if clock else text).strip(" ,"), clock


def _readings(text: str) -> dict[str, date]:
    """The day that the text names under each order. One that states its order ignores them."""
    if re.fullmatch(r"[3-6]\d{4}", text):
        return dict.fromkeys(ORDERS, EXCEL_EPOCH + timedelta(days=int(text)))
    text = _ERA.sub(lambda era: str(ERAS[era[1]] + int(era[2])), text.replace("元年", "1年"))
    text = re.sub(
        r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(r"(?<=\d)(st|nd|rd|th)|,", " ", text)
    )
    stated = "ymd" if "年" in text or re.match(r"\d{4}", text) else ""
    if month := _MONTH.search(text):
        stated = stated or ("mdy" if month.start() == 0 else "dmy")
        text = _MONTH.sub(f" {MONTHS.split().index(month[1]) + 1} ", text).strip()
    found = _THREE_NUMBERS.fullmatch(text)
    days = {order: found and _day(found.groups(), stated or order) for order in ORDERS}
    return {order: day for order, day in days.items() if day}


def _day(numbers: tuple[str, ...], order: str) -> date | None:
    part = dict(zip(order, numbers, strict=True))
    year = int(part["y"])
    if len(part["y"]) == 2:
        year = FIRST_YEAR + (year - FIRST_YEAR) % 100
    with suppress(ValueError):
        return date(year, int(part["m"]), int(part["d"])) if FIRST_YEAR <= year < 3000 else None
    return None
