"""Entering the next hand: once, in order, and never lost."""

import re
from datetime import datetime
from typing import NoReturn

from scoring.actions.access import check_entry_allowed, is_open_to, note_author
from scoring.engine import MAX_ENTRIES, Entry, Transfer, parse_entry, play
from scoring.models import HandEntry, Submission
from scoring.models.entry import MAX_KEY_LENGTH
from scoring.reseating import as_seated_now
from scoring.sheet import (
    Line,
    check_room,
    line_after,
    lines_of,
    record_game,
    state_of,
    take_state,
    terms_of,
)
from tournament.editing import Actor, Edit, editing_game, refuse_if_closed
from tournament.models import ChangeKind, Hanchan
from tournament.refusal import Conflict, Refusal, gettext_noop

KEY = re.compile(rf"[\w.:-]{{1,{MAX_KEY_LENGTH}}}", re.ASCII)


def record_hand(
    game: Hanchan,
    data: object,
    *,
    key: str,
    after: str,
    named_in: int | None = None,
    actor: Actor,
    now: datetime,
) -> Submission:
    """Add a hand or ruling behind the entry whose key is `after` ("" for the first).

    Sending a key again changes nothing and gives the same answer. An entry that comes too late,
    or loses a race, is held for staff to review: see the submission's status.
    """
    entry = parse_entry(data)
    check_entry_allowed(actor, entry)
    check_key(key)
    if after:
        check_key(after)
    with editing_game(game, actor, now, if_closed=True) as edit:
        entry = as_seated_now(game, entry, named_in)
        sent = Submission(
            event=edit.event,
            game=game,
            key=key,
            after=after,
            data=entry.to_json(),
            actor=actor.name,
            at=now,
        )
        if earlier := edit.event.submissions.filter(key=key).first():
            return _same_again(earlier, sent)
        if after != game.last_key:
            sent.after = _key_that_counted(game, after)
        in_play = _is_in_play(game) and is_open_to(actor, game)
        if in_play and sent.after == game.last_key:
            refuse_if_closed(edit.event)
            append_entry(edit, game, key, entry)
            sent.status, sent.entry_key = Submission.Status.SAVED, key
        elif twin := _twin_of(game, sent):
            sent.status, sent.entry_key = Submission.Status.SAVED, twin.key
        else:
            _hold(edit, game, sent, in_play)
        sent.save()
        return sent


def append_entry(edit: Edit, game: Hanchan, key: str, entry: Entry) -> None:
    check_room(game.entry_count + 1)
    step = play(state_of(game), entry, terms_of(game))
    game.entry_count += 1
    game.last_key, game.last_entry_at, game.undone = key, edit.now, []
    if not isinstance(entry, Transfer):  # which can be ruled in the middle of a hand
        game.marks = {}
    HandEntry.objects.create(
        game=game, number=game.entry_count, key=key, data=entry.to_json(), added_in=edit.version
    )
    note_author(edit, game)
    if step.dealer_stayed:
        game.awaited = False
    take_state(edit, game, step.after)
    edit.record(
        ChangeKind.GAME_FINISHED if step.after.finished else ChangeKind.HAND_RECORDED,
        game=game,
        reason=entry.reason,
        before={"scores": step.before.scores},
        after={"number": game.entry_count, "entry": entry.to_json(), "scores": step.after.scores},
        # The hands of a provisional game are already in the statistics.
        keeps_standings=not (step.after.finished or game.provisional),
    )


def check_key(key: str) -> None:
    if not KEY.fullmatch(key):
        message = gettext_noop("A key is 1 to %(limit)s letters, digits or any of _ . : -")
        raise Refusal("bad_key", message, limit=MAX_KEY_LENGTH)


def refuse_reused_key() -> NoReturn:
    raise Conflict("key_reused", gettext_noop("That key was already used for another entry."))


def _is_in_play(game: Hanchan) -> bool:
    # A game with misfits keeps its table even when the hands that do fit have ended it.
    return game.status == Hanchan.Status.RUNNING and not state_of(game).finished


def _key_that_counted(game: Hanchan, key: str) -> str:
    """A phone whose hand was the twin of another's goes on naming it by its own key."""
    counted = game.submissions.filter(key=key).values_list("entry_key", flat=True).first()
    return counted or key


def _same_again(earlier: Submission, sent: Submission) -> Submission:
    if (earlier.game_id, earlier.data) != (sent.game_id, sent.data):
        refuse_reused_key()
    return earlier


def _twin_of(game: Hanchan, sent: Submission) -> Line | None:
    """The same hand in the same place, from another phone."""
    line = line_after(lines_of(game), sent.after)
    return line if line and line.data == sent.data else None


def _hold(edit: Edit, game: Hanchan, sent: Submission, in_play: bool) -> None:
    if game.submissions.filter(status__in=Submission.HELD).count() >= MAX_ENTRIES:
        message = gettext_noop("%(limit)s entries of this game already wait for review.")
        raise Refusal("too_many_held", message, limit=MAX_ENTRIES)
    sent.status = Submission.Status.CONFLICT if in_play else Submission.Status.LATE
    after = {"entry": sent.data, "status": sent.status}
    record_game(edit, game, ChangeKind.ENTRY_HELD, after=after, keeps_standings=True)
