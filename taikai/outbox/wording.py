"""Pieces that letters and posts share."""

from django.conf import settings
from django.urls import reverse
from django.utils.html import strip_tags

from taikai.templatetags.look import points


def link(route: str, *arguments: object) -> str:
    """Empty without a public address: a laptop's own would lead nowhere once it has gone home."""
    return f"{settings.PUBLIC_URL}{reverse(route, args=arguments)}" if settings.PUBLIC_URL else ""


def plain_points(tenths: int) -> str:
    return strip_tags(points(tenths))
