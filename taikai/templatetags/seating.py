"""The pieces of seating that other pages show."""

from typing import Any

from django import template
from django.template import RequestContext
from django.utils import timezone

from scoring.queries import teams
from scoring.queries.time_up import played_out
from taikai.seating.panel import panel_context
from tournament.audience import Audience
from tournament.models import Event, Hanchan
from tournament.queries.clock import deadline_of
from tournament.queries.floor import Floor
from tournament.queries.whereabouts import pool_sentence

register = template.Library()

# A larger round is a link to the seating page, not a list on every page.
TABLES_IN_STATUS = 8


@register.inclusion_tag("seating/status.html")
def seating_status(event: Event) -> dict[str, Any]:
    """Safe for public pages: what the pool waits for, who is next and who has a bye."""
    floor = Floor(event, timezone.now())
    if floor.has_ended:
        return {}
    following = floor.next_round if not floor.games else None
    fours = floor.planned(following) if following else floor.proposed
    return {
        "event": event,
        "floor": floor,
        "round": following,
        "fours": fours if len(fours) <= TABLES_IN_STATUS else [],
        "has_more": len(fours) > TABLES_IN_STATUS,
        "byes": floor.named(following.byes) if following else floor.byes,
        "waiting": floor.unplaced if event.is_rolling else [],
        "sentence": pool_sentence(floor, Audience.public(event)),
    }


@register.inclusion_tag("seating/panel.html", takes_context=True)
def seating_panel(context: RequestContext, event: Event) -> dict[str, Any]:
    """For staff: the pool and the proposal, or the next round, with the button that starts it."""
    request = context.request
    return panel_context(Floor(event, timezone.now())) | {"request": request}


@register.inclusion_tag("seating/clock.html")
def round_clock(subject: Event | Hanchan) -> dict[str, Any]:
    """A game's clock counts its extra time; an event's lists the tables that have some."""
    if isinstance(subject, Hanchan):
        deadline = deadline_of(subject)
        if not deadline:
            return {}
        return {
            "event": subject.event,
            "round": subject.round,
            "deadline": deadline,
            "played_out": bool(played_out(subject.event, [subject])),
        }
    if subject.is_rolling:
        return {}
    running = subject.games.filter(released_at=None, round__ends_at__isnull=False)
    current = subject.rounds.filter(pk__in=running.values("round")).first()
    if not current:
        return {}
    extended = running.filter(extra_minutes__gt=0).select_related("table").prefetch_related("round")
    return {
        "event": subject,
        "round": current,
        "deadline": current.ends_at,
        "extended": [(game, deadline_of(game)) for game in extended.order_by("table__number")],
    }


@register.inclusion_tag("seating/team_standings.html")
def team_standings(event: Event) -> dict[str, Any]:
    """As the public may see them. Nothing in an event without teams."""
    return {"event": event, "teams": teams.team_standings(Audience.public(event))}
