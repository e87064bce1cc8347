"""A game that was kept on paper and never seated in the app."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from scoring.actions.access import refuse_table_link
from scoring.actions.entry import check_key, record_hand, refuse_reused_key
from scoring.actions.start_time import check_not_in_future
from scoring.engine import parse_entry
from tournament.actions.games import create_games
from tournament.editing import Actor, editing
from tournament.models import Event, Hanchan


def record_paper_game(
    event: Event,
    player_ids: Sequence[int],
    scores: Sequence[int],
    *,
    chips: Sequence[int] | None = None,
    started_at: datetime,
    key: str = "",
    actor: Actor,
    now: datetime,
) -> Hanchan:
    """Players, scores and chips are East first. The same `key` again gives the same game."""
    refuse_table_link(actor)
    key = key or secrets.token_hex(12)
    check_key(key)
    check_not_in_future(started_at, now)
    data = parse_entry({"outcome": "finish", "final_scores": scores, "chips": chips}).to_json()
    with editing(event, actor, now) as edit:
        if earlier := event.submissions.filter(key=key).first():
            players = earlier.game.seats.values_list("player", flat=True)
            if (earlier.data, list(players)) != (data, list(player_ids)):
                refuse_reused_key()
            return earlier.game
        [game] = create_games(edit, [(None, player_ids)], started_at, already_over=True)
        record_hand(game, data, key=key, after="", actor=actor, now=now)
    return game
