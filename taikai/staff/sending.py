"""What the entry screen's script sends and asks for."""

from typing import Annotated, Any, Literal

from django.http import HttpRequest
from django.utils import timezone
from django.views.decorators.http import require_GET, require_POST
from pydantic import Field

from scoring.actions.access import check_entry_allowed, is_open_to, refuse_table_link
from scoring.actions.corrections import redo_hand, stop_game, undo_hand
from scoring.actions.entry import record_hand
from scoring.actions.held import withdraw_entry
from scoring.actions.marks import mark_hand
from scoring.actions.status import answer_referee_call, call_referee, confirm_game
from scoring.engine import parse_entry, play
from scoring.models import Submission
from scoring.models.entry import MAX_KEY_LENGTH
from scoring.sheet import line_after, lines_of, state_of, terms_of
from taikai.access import find_event, role_of
from taikai.staff.access import (
    Answer,
    SignedOut,
    json_body,
    json_view,
    linked_tables,
    table_json_view,
    unknown_game,
)
from taikai.staff.describing import describe_entry, names_of
from taikai.staff.snapshot import may_see, position, snapshot, stamp, step_preview
from tournament.editing import Actor
from tournament.models import Hanchan
from tournament.refusal import Conflict, gettext_noop
from tournament.rules.strict import StrictModel, whole

MAX_RECEIPTS = 500
Key = Annotated[str, Field(strict=True, max_length=MAX_KEY_LENGTH, pattern=r"^[A-Za-z0-9_.:-]*$")]


Revision = Annotated[int, whole(0, 2**62)]


class Sent(StrictModel):
    game: Key  # its uid
    epoch: Key = ""
    key: Key = ""
    after: Key = ""
    entry: Any = None
    named_in: Revision | None = None


class Command(Sent):
    command: Literal["mark", "undo", "redo", "stop", "call", "answer", "confirm"]
    marks: Any = None
    revision: Revision | None = None


class Keys(StrictModel):
    keys: Annotated[list[Key], Field(max_length=MAX_RECEIPTS)]


@require_GET
@table_json_view
def state(request: HttpRequest, game: Hanchan, actor: Actor) -> Answer:
    """Nothing, `unless` the stamp that the phone holds is out of date."""
    return {} if request.GET.get("unless") == stamp(game) else snapshot(game, actor)


@require_POST
@table_json_view
def preview(request: HttpRequest, game: Hanchan, actor: Actor) -> Answer:
    sent = _for(game, Sent.parse(json_body(request)))
    entry = parse_entry(sent.entry)
    check_entry_allowed(actor, entry)
    if not is_open_to(actor, game):
        refuse_table_link(actor)
    if sent.after != game.last_key:
        raise Conflict("hand_over", gettext_noop("That hand is already over."))
    return step_preview(game, play(state_of(game), entry, terms_of(game)))


@require_POST
@table_json_view
def hands(request: HttpRequest, game: Hanchan, actor: Actor) -> Answer:
    sent = Sent.parse(json_body(request))
    if sent.epoch != str(game.event.epoch):
        # The phone must first offer the hands that this one follows, if they were lost.
        raise Conflict("restored", gettext_noop("The server was restored from a backup."))
    _for(game, sent)
    by: dict[str, Any] = {"actor": actor, "now": timezone.now()}
    kept = record_hand(
        game, sent.entry, key=sent.key, after=sent.after, named_in=sent.named_in, **by
    )
    answer: Answer = {
        "status": kept.status,
        "message": kept.get_status_display(),
        "entry_key": kept.entry_key,
    }
    if may_see(actor, game):
        answer["position"] = position(game)
        if kept.status in Submission.HELD and (rival := line_after(lines_of(game), kept.after)):
            answer["rival"] = describe_entry(rival.data, names_of(game))
    return answer


@require_POST
@table_json_view
def withdraw(request: HttpRequest, game: Hanchan, actor: Actor) -> Answer:
    sent = _for(game, Sent.parse(json_body(request)))
    withdraw_entry(
        game, sent.entry, key=sent.key, named_in=sent.named_in, actor=actor, now=timezone.now()
    )
    return {"position": position(game)} if may_see(actor, game) else {}


@require_POST
@table_json_view
def command(request: HttpRequest, game: Hanchan, actor: Actor) -> Answer:
    sent = Command.parse(json_body(request))
    _for(game, sent)
    by: dict[str, Any] = {"actor": actor, "now": timezone.now()}
    match sent.command:
        case "mark":
            mark_hand(game, sent.marks, after=sent.after, **by)
        case "undo":
            undo_hand(game, sent.key, **by)
        case "redo":
            redo_hand(game, sent.key, **by)
        case "stop":
            stop_game(game, sent.key, **by)
        case "call":
            call_referee(game, **by)
        case "answer":
            answer_referee_call(game, **by)
        case "confirm":
            confirm_game(game, revision=sent.revision, **by)
    return snapshot(game, actor)


@require_POST
@json_view
def receipts(request: HttpRequest, slug: str) -> Answer:
    """What became of the entries with these keys. One that is left out never arrived."""
    event = find_event(slug)
    submissions = event.submissions.all()
    if not role_of(request, event):
        if not (tables := linked_tables(request, event)):
            raise SignedOut
        submissions = submissions.filter(game__table__in=tables)
    found = submissions.filter(key__in=Keys.parse(json_body(request)).keys)
    statuses = dict(found.values_list("key", "status"))
    return {"epoch": str(event.epoch), "statuses": statuses}


def _for(game: Hanchan, sent: Sent) -> Sent:
    if sent.game != str(game.uid):
        raise unknown_game()
    return sent
