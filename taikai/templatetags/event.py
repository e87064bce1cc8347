"""The pieces that an event's pages share, whoever they are for."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from django import template
from django.template import RequestContext
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.queries.tables import TableView
from taikai.templatetags.hands import label
from taikai.templatetags.look import points
from tournament.models import Event
from tournament.scheduler.windows import Window, next_boundary, window_at

register = template.Library()

CURRENT = SafeString(' aria-current="page"')


@register.simple_tag(takes_context=True)
def public_tabs(context: RequestContext) -> SafeString:
    tabs = {
        "public:standings": _("Standings"),
        "public:players": _("My page"),
        "seating:public": _("Seating"),
        "public:games": _("Games"),
        "public:statistics": _("Statistics"),
        "rulebook:rules": _("Rules"),
    }
    return _tabs(context, tabs)


@register.simple_tag(takes_context=True)
def staff_tabs(context: RequestContext) -> SafeString:
    tabs = {
        "organiser:desk": _("Desk"),
        "staff:tables": _("Tables"),
        "seating:board": _("Seating"),
        "staff:games": _("Games"),
        "organiser:players": _("Players"),
    }
    if getattr(context.request, "is_organiser", False):
        tabs["organiser:settings"] = _("Manage")
    return _tabs(context, tabs | {"public:standings": pgettext("tab", "Public")})


@register.simple_tag(takes_context=True)
def statistics_tabs(context: RequestContext) -> SafeString:
    tabs = {
        "public:statistics": _("Race and awards"),
        "public:rates": _("Rates"),
        "public:yaku": pgettext("statistics", "Yaku"),
        "public:head_to_head": _("Head to head"),
    }
    return _tabs(context, tabs)


def _tabs(context: RequestContext, tabs: Mapping[str, str]) -> SafeString:
    """The current tab is the one whose address is the longest start of the page's."""
    links = {reverse(name, args=[context["event"].slug]): text for name, text in tabs.items()}
    current = max(filter(context.request.path.startswith, links), key=len, default=None)
    return format_html_join(
        "",
        '<a href="{}"{}>{}</a>',
        ((url, CURRENT if url == current else "", text) for url, text in links.items()),
    )


@register.inclusion_tag("event/regulation.html")
def regulation_banner(event: Event) -> dict[str, Any]:
    if not event.timetable or event.closed_at:
        return {}
    now, windows = timezone.now(), event.windows
    current, until = window_at(windows, now), next_boundary(windows, now)
    outside = _("Not started yet") if until else _("No new games")
    following = until and window_at(windows, until)
    name = window_name(current) if current else outside
    if current and current.special_rules:
        name = _("Dice decide")  # the banner itself says special, and the multiplier
    return {
        "name": name,
        "multiplier": current.multiplier if current else 1,
        "special": current and current.special_rules,
        "until": until,
        "next_name": window_name(following) if following else _("No new games"),
    }


@register.filter
def window_name(window: Window) -> str:
    """Works for a game too, which has the same two fields."""
    name = _("Special rules") if window.special_rules else _("Normal rules")
    if window.multiplier == 1:
        return name
    doubled = _("Points ×%(multiplier)s") % {"multiplier": window.multiplier}
    return f"{name} · {doubled}" if window.special_rules else doubled


@register.filter
def table_note(table: TableView) -> str:
    game = table.game
    notes = [f"×{game.multiplier}"] if game.multiplier != 1 else []
    if game.special_rules:
        notes.append(label(table.special_rule, "SPECIAL_RULES") or _("Special"))
    return " ".join(notes)


def is_repeated(local: datetime) -> bool:
    """Whether the clocks, going back, show this time twice."""
    return local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()


@register.filter
def moment(value: datetime) -> str:
    """By the active zone's clock, which is named when it shows that time twice."""
    local = timezone.localtime(value)
    text = format_date(local, pgettext("date format", "D j M, H:i"))
    return f"{text} {local.tzname()}" if is_repeated(local) else text


@register.filter(expects_localtime=True)
def day(value: date) -> str:
    return format_date(value, pgettext("date format", "j M Y"))


@register.filter
def percent(rate: float | None) -> str:
    return "–" if rate is None else f"{rate:.1%}"


@register.filter
def hundredths(number: float | None) -> str:
    return "–" if number is None else f"{number:.2f}"


@register.filter
def money(amount: int, event: Event) -> str:
    return pgettext("money", "%(amount)s %(unit)s") % {
        "amount": f"{amount:,}",
        "unit": event.unit_name,
    }


@register.filter
def points_in(tenths: object, event: Event) -> str:
    """Where the rules keep tenths, +42 is +42.0, so that a column lines up."""
    return points(tenths, event.ruleset.rounding == "tenths")


@register.filter
def unsigned(tenths: int) -> str:
    """A distance in points."""
    whole, tenth = divmod(tenths, 10)
    return f"{whole:,}.{tenth}" if tenth else f"{whole:,}"
