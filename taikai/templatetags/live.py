from django import template

from tournament.models import Event

register = template.Library()


@register.simple_tag
def live_attrs(event: Event) -> str:
    return ""
