"""Parts of a page that outlast most changes, drawn again only when their own inputs change."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from scoring.queries.memo import remembered
from tournament.audience import Audience


def drawn(audience: Audience, part: str, slot: object, **context: Any) -> SafeString:
    """One drawing is kept for each slot. Models compare by id, so pass what may change in one."""
    event = audience.event
    inputs = (context, event.slug, event.unit, event.ranking)

    def draw() -> SafeString:
        return render_to_string(f"public/parts/{part}.html", {"event": event, **context})

    return remembered(audience, (part, slot, get_language()), inputs, draw)
