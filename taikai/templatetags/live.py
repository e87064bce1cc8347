"""The marks by which live.js and the hub keep a page up to date."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import slugify
from django.utils.translation import get_language

from taikai.live.stamps import stamp_of
from taikai.live.tickets import Ticket
from tournament.models import Event

register = template.Library()


@register.simple_tag(takes_context=True)
def live_attrs(context: Context, event: Event) -> str:
    request = getattr(context, "request", None)
    # Fetching the answer to a POST again would wipe the form's errors and what was typed.
    if request is None or request.method not in ("GET", "HEAD"):
        return ""
    ticket = Ticket(event.pk)
    if getattr(request, "is_public_page", False) and event.visibility != Event.Visibility.PRIVATE:
        ticket = Ticket(event.pk, request.build_absolute_uri(), get_language() or "en")
    return format_html('data-live="{}" data-live-stamp="{}"', ticket.stream_url, stamp_of(event))


@register.simple_block_tag
def live(content: SafeString, *names: object) -> SafeString:
    """`{% live "table" table.number %}`: comments, so it adds nothing to the layout. May nest."""
    name = slugify("-".join(map(str, names)), allow_unicode=True)
    return format_html("<!--live:{0}-->{1}<!--/live:{0}-->", name, content)
