"""What a table's own link may do to a game. Every action on a game opens it through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db.models import F

from scoring.engine import Entry
from tournament.editing import Actor, Edit, editing_game
from tournament.models import Hanchan
from tournament.refusal import Conflict, Refusal, gettext_noop


@contextmanager
def editing_as_staff(
    game: Hanchan,
    actor: Actor,
    now: datetime,
    *,
    revision: int | None = None,
    if_void: bool = False,
) -> Iterator[Edit]:
    refuse_table_link(actor)
    with editing_game(game, actor, now, revision=revision) as edit:
        if not if_void:
            _refuse_if_void(game)
        yield edit


@contextmanager
def editing_at_table(game: Hanchan, actor: Actor, now: datetime) -> Iterator[Edit]:
    """For what the players may do too, while the game is still theirs."""
    with editing_game(game, actor, now) as edit:
        if not is_open_to(actor, game):
            refuse_table_link(actor)
        _refuse_if_void(game)
        yield edit


def is_open_to(actor: Actor, game: Hanchan) -> bool:
    """A link keeps a game that has ended until it counts or the table starts another, so that
    the players can take back a slip that ended it."""
    if not actor.is_table_link or not game.released_at:
        return True
    return game.unconfirmed and game == latest_game_at(game.table_id)


def latest_game_at(table_id: int | None) -> Hanchan | None:
    """The game being played there or, failing that, the one that left it last."""
    games = Hanchan.objects.filter(table=table_id).select_related("event")
    return games.order_by(F("released_in").desc(nulls_first=True), "-number").first()


def check_entry_allowed(actor: Actor, entry: Entry) -> None:
    if entry.is_ruling:
        refuse_table_link(actor)


def check_undo_allowed(actor: Actor, game: Hanchan, entry: Entry) -> None:
    """A link undoes the latest hand, and cannot work its way back through the game."""
    check_entry_allowed(actor, entry)
    if game.undone:
        refuse_table_link(actor)


def note_author(edit: Edit, game: Hanchan) -> None:
    """What the players entered themselves waits for staff before it counts."""
    if edit.actor.is_table_link and edit.event.confirm_link_games:
        game.unconfirmed = True


def refuse_table_link(actor: Actor) -> None:
    if actor.is_table_link:
        raise Refusal("staff_only", gettext_noop("Only staff can do that. Call a referee."))


def _refuse_if_void(game: Hanchan) -> None:
    if game.status == Hanchan.Status.VOID:
        raise Conflict("game_void", gettext_noop("This game is void. Restore it first."))
